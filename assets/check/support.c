/* Linked into a student's C or C++ program. Whatever the program defines itself wins over these,
   so they call nothing that has a name which a student might choose. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/uio.h>
#include <time.h>

#define WEAK __attribute__((weak))
#define BILLION 1000000000LL

static long long clock_at_start, elapsed, draws;
static unsigned short answers;

/* The clock starts where the checker says. Each answer takes a second, as a person's would, and the
   checker counts them in the terminal's width in pixels. */
static long long now(void) {
    const char *given = clock_at_start ? 0 : getenv("TOOTHPICK_CLOCK");
    struct winsize terminal = {0};
    ioctl(0, TIOCGWINSZ, &terminal);
    if (given) clock_at_start = atoll(given) * BILLION;
    else elapsed += (unsigned short)(terminal.ws_xpixel - answers) * BILLION;
    answers = terminal.ws_xpixel;
    /* A look takes a varying time, as it really does, or seeds that are taken from it would be in step. */
    elapsed += 1 + ((clock_at_start + elapsed) * 0x9e3779b97f4a7c15ULL >> 47);
    return clock_at_start + elapsed;
}

WEAK time_t time(time_t *copy) {
    time_t seconds = now() / BILLION;
    return copy ? *copy = seconds : seconds;
}

/* <chrono>'s clocks, in libstdc++ and in libc++. A steady one stays behind the real one, so that a wait ends. */
static long long steady(void) { return now(), clock_at_start / BILLION + elapsed; }
WEAK long long _ZNSt6chrono3_V212system_clock3nowEv(void) { return now(); }
WEAK long long _ZNSt6chrono3_V212steady_clock3nowEv(void) { return steady(); }
WEAK long long _ZNSt3__16chrono12system_clock3nowEv(void) { return now() / 1000; }
WEAK long long _ZNSt3__16chrono12steady_clock3nowEv(void) { return steady(); }

WEAK clock_t clock(void) { return steady() / (BILLION / CLOCKS_PER_SEC); }
WEAK int clock_gettime(clockid_t which, struct timespec *copy) {
    long long moment = which == CLOCK_REALTIME ? now() : steady();
    copy->tv_sec = moment / BILLION, copy->tv_nsec = moment % BILLION;
    return 0;
}
WEAK int gettimeofday(struct timeval *copy, void *zone) {
    long long moment = now();
    copy->tv_sec = moment / BILLION, copy->tv_usec = moment % BILLION / 1000;
    return 0;
}

/* std::random_device, in libstdc++ and in libc++. The mixing is splitmix64's. */
static unsigned draw(void) {
    unsigned long long bits = (now(), clock_at_start) + ++draws * 0x9e3779b97f4a7c15ULL;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9ULL;
    return (bits ^ bits >> 27) * 0x94d049bb133111ebULL >> 32;
}
WEAK unsigned _ZNSt13random_device9_M_getvalEv(void *device) { return draw(); }
WEAK unsigned _ZNSt3__113random_deviceclEv(void *device) { return draw(); }

/* A pause for effect is skipped. One of over a minute is kept, and shows as a hang. */
static int pause_for(long long milliseconds) {
    elapsed += milliseconds * 1000000;
    return milliseconds > 60000 ? pselect(0, 0, 0, 0, 0, 0) : 0;
}
WEAK unsigned sleep(unsigned seconds) { return pause_for(seconds * 1000LL); }
WEAK int usleep(unsigned microseconds) { return pause_for(microseconds / 1000); }
WEAK int nanosleep(const struct timespec *length, struct timespec *left) {
    return pause_for(length->tv_sec * 1000LL + length->tv_nsec / 1000000);
}
WEAK void Sleep(unsigned milliseconds) { pause_for(milliseconds); }
WEAK void delay(unsigned milliseconds) { pause_for(milliseconds); }

/* std::this_thread::sleep_for in libc++, which on macOS does not come through nanosleep. */
WEAK void _ZNSt3__111this_thread9sleep_forERKNS_6chrono8durationIxNS_5ratioILl1ELl1000000000EEEEE(
    const long long *length) {
    pause_for(*length / 1000000);
}

/* On Windows, fflush(stdin) drops the rest of the line. */
#ifdef __GLIBC__
#include <stdio_ext.h>
WEAK int fflush(FILE *stream) { return stream == stdin ? __fpurge(stream), 0 : fflush_unlocked(stream); }
#endif

/* A temporary file goes in the program's own folder, which is the current one, and not in /tmp. */
WEAK int mkstemp(char *name) {
    if (!strncmp(name, "/tmp/", 5)) memcpy(name, ".////", 5);
    return mkstemps(name, 0);
}
WEAK char *tmpnam(char *name) {
    static char own[L_tmpnam];
    static unsigned count;
    snprintf(name ? name : own, L_tmpnam, "./temporary%u", count++ % 1000000);
    return name ? name : own;
}
WEAK FILE *tmpfile(void) {
    char name[] = "temporaryXXXXXX";
    return fdopen(mkstemps(name, 0), "w+");
}

/* A key that is only waited for comes at once. One that is used is the first of a line. */
static int key(void) {
    char line[256] = "\r";
    struct iovec into = {line, sizeof line};
    fflush(0);
    if (getenv("TOOTHPICK_READS_KEYS") && readv(0, &into, 1) < 1) return -1;
    return line[0] == '\n' ? '\r' : line[0];
}
WEAK int getch(void) { return key(); }
WEAK int getche(void) { return key(); }
WEAK int _getch(void) { return key(); }
WEAK int _getche(void) { return key(); }
WEAK int kbhit(void) { return 1; }
WEAK int _kbhit(void) { return 1; }

WEAK void clrscr(void) {}
WEAK void gotoxy(int x, int y) {}
WEAK void textcolor(int colour) {}
WEAK void textbackground(int colour) {}
WEAK void randomize(void) { srand(now() / BILLION); }
