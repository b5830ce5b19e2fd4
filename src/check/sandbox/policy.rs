//! All that a confined program and its compiler may do. What is not on this page is refused.
//!
//! Besides [`SYSTEM`], they read their [toolchain](super::tools), and they write in the program's
//! copy and in a temporary folder of their own. They have no capabilities, even under root.
#![cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "most of it is for Linux"))]

/// These can be read and run. Of `/etc`, only what every user may read.
pub const SYSTEM: &str = "
    /bin /sbin /lib /lib32 /lib64 /etc /snap /nix/store /gnu/store /opt/rh
    /usr/bin /usr/sbin /usr/lib /usr/lib32 /usr/lib64 /usr/libexec /usr/include /usr/share
    /usr/local/bin /usr/local/lib /usr/local/lib64 /usr/local/libexec /usr/local/include
    /usr/local/share /usr/local/Cellar /opt/homebrew/Cellar /opt/homebrew/lib
    /home/linuxbrew/.linuxbrew/Cellar /home/linuxbrew/.linuxbrew/lib
    /dev/random /dev/urandom /proc/cpuinfo /proc/meminfo /sys/devices/system/cpu
    /System/Library /Library/Apple /Library/Developer /Library/Frameworks /Library/Java
    /Applications/Xcode.app /private/var/db/timezone /private/var/select";
/// These can be written too. `/dev/tty` is the program's own terminal.
pub const DEVICES: &str = "/dev/null /dev/zero /dev/tty";

/// The whole environment, with `HOME` and `TMPDIR`. The toolchain goes in front of `PATH`.
pub const VARIABLES: [(&str, &str); 2] = [("LANG", "C.UTF-8"), ("USER", "student")];
pub const PATH: [&str; 3] = ["/usr/local/bin", "/usr/bin", "/bin"];

/// For all of one program's processes together. The [watchdog](super::watchdog) ends it past these.
pub const MOST_MEMORY: u64 = 1 << 30;
pub const MOST_DISK: u64 = 256 << 20;
pub const MOST_THREADS: u64 = 256;
pub const MOST_OPEN_FILES: u64 = 1024;

/// Linux's system calls that touch only the caller, or files that Landlock guards.
pub const CALLS: &str = "
    read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek sendfile splice
    copy_file_range fadvise64 readahead ftruncate fsync fdatasync flock close close_range dup dup2
    dup3 pipe pipe2 creat mkdir mkdirat mknod mknodat rmdir unlink unlinkat rename renameat
    renameat2 link linkat symlink symlinkat readlink readlinkat getdents getdents64 stat lstat fstat
    newfstatat fstatat statx statfs fstatfs access faccessat faccessat2 getcwd chdir fchdir umask
    brk mmap munmap mremap mprotect madvise mincore msync membarrier get_mempolicy
    fork vfork execve execveat exit exit_group wait4 waitid futex set_tid_address set_robust_list
    rseq prctl arch_prctl getrlimit setrlimit getrusage times capget sysinfo uname getrandom getcpu
    getpid getppid gettid getpgrp getuid geteuid getgid getegid getresuid getresgid getgroups
    getpriority sched_yield sched_getaffinity sched_getparam sched_getscheduler
    sched_get_priority_min sched_get_priority_max
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait sigaltstack
    signalfd4 restart_syscall pause alarm getitimer setitimer time gettimeofday clock_gettime
    clock_getres nanosleep clock_nanosleep timer_create timer_settime timer_gettime timer_delete
    timerfd_create timerfd_settime poll ppoll select pselect6 eventfd2 epoll_create epoll_create1
    epoll_ctl epoll_wait epoll_pwait epoll_pwait2
    sendto sendmsg recvfrom recvmsg shutdown getsockname getpeername getsockopt setsockopt";

/// These seem to succeed and do nothing, since honest programs make them in passing. Landlock cannot
/// guard a file's mode, owner or dates, and a process that stays in its group can always be ended.
pub const IGNORED_CALLS: &str = "
    chmod fchmod fchmodat fchmodat2 chown fchown lchown fchownat utime utimes utimensat futimesat
    listxattr llistxattr flistxattr setsid setpgid setpriority sched_setaffinity setresuid setresgid";

/// From this version on, Landlock keeps these calls to the program's own files and processes.
pub const LATER_CALLS: [(u8, &str); 3] = [
    (3, "truncate"),
    (6, "kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo"),
    (9, "bind listen accept accept4 connect"),
];

/// An argument's place, a mask, and the value that the masked argument must have.
pub type Condition = (u8, i32, i32);

/// A call is also allowed if it meets every condition in one of its rows, from that Landlock on.
#[cfg(target_os = "linux")]
pub const CALLS_IF: &[(u8, &str, &[Condition])] = {
    use libc::*;
    const NAMESPACES: i32 = 0x7e02_0000;
    // Streams and packets, which have one peer. A datagram could be sent anywhere.
    const LOCAL_STREAM: &[Condition] = &[(0, !0, AF_UNIX), (1, 0b1011, SOCK_STREAM)];
    &[
        // Before its third version, Landlock lets a file be emptied by opening it to read.
        (1, "open", &[(1, O_TRUNC, 0)]),
        (1, "open", &[(1, O_ACCMODE, O_WRONLY)]),
        (1, "open", &[(1, O_ACCMODE, O_RDWR)]),
        (1, "openat", &[(2, O_TRUNC, 0)]),
        (1, "openat", &[(2, O_ACCMODE, O_WRONLY)]),
        (1, "openat", &[(2, O_ACCMODE, O_RDWR)]),
        (1, "ioctl", &[(1, 0xff00, 0x5400)]), // a terminal's requests
        (1, "fcntl", &[(1, !7, 0)]),          // flags and locks, but no signals or leases
        (1, "fcntl", &[(1, !0, F_DUPFD_CLOEXEC)]),
        (1, "clone", &[(0, NAMESPACES | CLONE_PARENT, 0)]),
        (1, "prlimit64", &[(0, !0, 0)]), // its own limits
        (1, "getpgid", &[(0, !0, 0)]),
        (1, "socketpair", LOCAL_STREAM),
        (9, "socket", LOCAL_STREAM),
    ]
};

/// For macOS's `sandbox-exec`, which is also given the paths.
#[cfg(not(target_os = "linux"))]
pub const PROFILE: &str = r#"(version 1) (deny default)
    (allow process-fork process-exec file-read-metadata sysctl-read ipc-posix-sem)
    (deny sysctl-read (sysctl-name-prefix "kern.proc"))
    (allow signal process-info* (target same-sandbox))
    (allow file-read-data (literal "/"))
    (allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))"#;
