/* What the launcher measures. This program is its own launcher, and the program that is run. */
#include "system/process.h"

#include "system/clock.h"
#include "system/launcher.h"
#include "system/os.h"
#include "tests/harness.h"

#include <fcntl.h>
#include <unistd.h>

enum { KERNEL_US = 30 * MILLISECOND };

static void work_in_the_kernel() {
    static char zeros[1 << 20];
    int fd = open("/dev/zero", O_RDONLY);
    for (struct rusage used = {}; !used.ru_stime.tv_sec && used.ru_stime.tv_usec < KERNEL_US;)
        if (read(fd, zeros, sizeof zeros) < 0 || getrusage(RUSAGE_SELF, &used)) _exit(1);
}

/* glibc gives a constructor the arguments of main. */
[[gnu::constructor]] static void take_over(int argc, char **argv) {
    launcher_take_over(argc, argv);
    if (strcmp(argv[0], os_own_program()) != 0) return;
    if (argc > 1) work_in_the_kernel();
    _exit(0);
}

static ProcessResult run(const char *argument, Limits limits) {
    static Arena arena;
    ProcessSpec spec = {(const char *[]){os_own_program(), argument, nullptr},
                        (const char *[]){nullptr}, ".", .files = {NO_FILE, NO_FILE, NO_FILE},
                        .limits = limits};
    ProcessResult result;
    CHECK(process_run(&arena, &spec, &result, &(Error){}));
    return result;
}

TEST(time_in_the_kernel_counts) {
    ProcessResult result = run("work", (Limits){});
    CHECK(process_succeeded(&result) && result.cpu_us >= KERNEL_US);
}

TEST(a_run_that_ends_before_any_sample_still_has_limits) {
    CHECK_INT(run(nullptr, (Limits){.memory_kb = 1}).overrun, PAST_MEMORY);
}
