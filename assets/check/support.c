/* Linked into a student's C or C++ program. Whatever it defines itself wins over these. */
#define WEAK __attribute__((weak))

long read(int, void *, unsigned long), time(long *);
int poll(void *, unsigned long, int), fflush(void *);
void srand(unsigned);

/* A key that is only waited for comes at once. One that is used is the first of a line. */
static int key(void) {
    char line[256] = "\r";
    fflush(0);
    return READS_KEYS && read(0, line, sizeof line) < 1 ? -1 : line[0] == '\n' ? '\r' : line[0];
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
WEAK void randomize(void) { srand(time(0)); }

/* A pause for effect is skipped. A long one is kept, and shows as a hang. */
static int pause_for(long seconds) { return seconds > 3 ? poll(0, 0, seconds > 3600 ? -1 : 1000 * seconds) : 0; }
WEAK unsigned sleep(unsigned seconds) { return pause_for(seconds); }
WEAK int usleep(unsigned microseconds) { return pause_for(microseconds / 1000000); }
WEAK int nanosleep(const long *seconds, void *left) { return pause_for(*seconds); }
WEAK void Sleep(unsigned milliseconds) { pause_for(milliseconds / 1000); }
WEAK void delay(unsigned milliseconds) { pause_for(milliseconds / 1000); }
