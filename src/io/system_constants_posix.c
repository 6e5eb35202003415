// The names and numbers that scripts find in os.constants and fs.constants, in Node's order.
// Some systems lack some of them.
#include <dlfcn.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/system.h"

const SystemConstant system_signals[] = {
    NAMED(SIGHUP),    NAMED(SIGINT),
    NAMED(SIGQUIT),   NAMED(SIGILL),
    NAMED(SIGTRAP),   NAMED(SIGABRT),
    NAMED(SIGIOT),    NAMED(SIGBUS),
    NAMED(SIGFPE),    NAMED(SIGKILL),
    NAMED(SIGUSR1),   NAMED(SIGSEGV),
    NAMED(SIGUSR2),   NAMED(SIGPIPE),
    NAMED(SIGALRM),   NAMED(SIGTERM),
    NAMED(SIGCHLD),
#ifdef SIGSTKFLT
    NAMED(SIGSTKFLT),
#endif
    NAMED(SIGCONT),   NAMED(SIGSTOP),
    NAMED(SIGTSTP),   NAMED(SIGTTIN),
    NAMED(SIGTTOU),   NAMED(SIGURG),
    NAMED(SIGXCPU),   NAMED(SIGXFSZ),
    NAMED(SIGVTALRM), NAMED(SIGPROF),
    NAMED(SIGWINCH),  NAMED(SIGIO),
#ifdef SIGPOLL
    NAMED(SIGPOLL),
#endif
#ifdef SIGPWR
    NAMED(SIGPWR),
#endif
#ifdef SIGINFO
    NAMED(SIGINFO),
#endif
    NAMED(SIGSYS),    {0},
};

const SystemConstant system_file_constants[] = {
    NAMED(O_RDONLY),    NAMED(O_WRONLY),
    NAMED(O_RDWR),      NAMED(O_CREAT),
    NAMED(O_EXCL),      NAMED(O_NOCTTY),
    NAMED(O_TRUNC),     NAMED(O_APPEND),
    NAMED(O_DIRECTORY),
#ifdef O_NOATIME
    NAMED(O_NOATIME),
#endif
    NAMED(O_NOFOLLOW),  NAMED(O_SYNC),
    NAMED(O_DSYNC),
#ifdef O_SYMLINK
    NAMED(O_SYMLINK),
#endif
#ifdef O_DIRECT
    NAMED(O_DIRECT),
#endif
    NAMED(O_NONBLOCK),  NAMED(S_IFMT),
    NAMED(S_IFREG),     NAMED(S_IFDIR),
    NAMED(S_IFCHR),     NAMED(S_IFBLK),
    NAMED(S_IFIFO),     NAMED(S_IFLNK),
    NAMED(S_IFSOCK),    NAMED(S_IRWXU),
    NAMED(S_IRUSR),     NAMED(S_IWUSR),
    NAMED(S_IXUSR),     NAMED(S_IRWXG),
    NAMED(S_IRGRP),     NAMED(S_IWGRP),
    NAMED(S_IXGRP),     NAMED(S_IRWXO),
    NAMED(S_IROTH),     NAMED(S_IWOTH),
    NAMED(S_IXOTH),     NAMED(F_OK),
    NAMED(R_OK),        NAMED(W_OK),
    NAMED(X_OK),        {0},
};

const SystemConstant system_library_constants[] = {
    NAMED(RTLD_LAZY),
    NAMED(RTLD_NOW),
    NAMED(RTLD_GLOBAL),
    NAMED(RTLD_LOCAL),
#ifdef RTLD_DEEPBIND
    NAMED(RTLD_DEEPBIND),
#endif
    {0},
};
