// The names and numbers that scripts find in os.constants and fs.constants.
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include "io/file_windows.h"
#include "io/signal_windows.h"
#include "io/system.h"

const SystemConstant system_signals[] = {
    NAMED(SIGHUP),  NAMED(SIGINT),  NAMED(SIGQUIT), NAMED(SIGILL),   NAMED(SIGABRT),  NAMED(SIGFPE),
    NAMED(SIGKILL), NAMED(SIGSEGV), NAMED(SIGTERM), NAMED(SIGBREAK), NAMED(SIGWINCH), {0},
};

const SystemConstant system_file_constants[] = {
    NAMED(O_RDONLY), NAMED(O_WRONLY), NAMED(O_RDWR),
    NAMED(O_CREAT),  NAMED(O_EXCL),   NAMED(O_TRUNC),
    NAMED(O_APPEND), NAMED(O_SYNC),   NAMED(S_IFMT),
    NAMED(S_IFREG),  NAMED(S_IFDIR),  NAMED(S_IFCHR),
    NAMED(S_IFIFO),  NAMED(S_IFLNK),  NAMED(S_IRUSR),
    NAMED(S_IWUSR),  NAMED(F_OK),     NAMED(R_OK),
    NAMED(W_OK),     NAMED(X_OK),     {0},
};

const SystemConstant system_library_constants[] = {{0}};
