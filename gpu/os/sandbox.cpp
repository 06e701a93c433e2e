#include "gpu/os/sandbox.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <QFileInfo>
#include <memory>

#include "gpu/problem.h"

namespace gpulab::os {
namespace {

// The system calls that a computing program needs. Landlock does not guard a file's mode, owner or
// times, so calls that change those are left out, as are all that reach other processes.
constexpr std::array allowedSyscalls{"access",
                                     "arch_prctl",
                                     "brk",
                                     "chdir",
                                     "clock_getres",
                                     "clock_gettime",
                                     "clock_nanosleep",
                                     "close",
                                     "close_range",
                                     "copy_file_range",
                                     "creat",
                                     "dup",
                                     "dup2",
                                     "dup3",
                                     "execve",
                                     "exit",
                                     "exit_group",
                                     "faccessat",
                                     "faccessat2",
                                     "fadvise64",
                                     "fchdir",
                                     "fdatasync",
                                     "fstat",
                                     "fsync",
                                     "ftruncate",
                                     "futex",
                                     "getcpu",
                                     "getcwd",
                                     "getdents",
                                     "getdents64",
                                     "getegid",
                                     "geteuid",
                                     "getgid",
                                     "getitimer",
                                     "getpgrp",
                                     "getpid",
                                     "getppid",
                                     "getrandom",
                                     "getrlimit",
                                     "getrusage",
                                     "gettid",
                                     "gettimeofday",
                                     "getuid",
                                     "alarm",
                                     "lseek",
                                     "lstat",
                                     "madvise",
                                     "mkdir",
                                     "mkdirat",
                                     "mmap",
                                     "mprotect",
                                     "mremap",
                                     "msync",
                                     "munmap",
                                     "nanosleep",
                                     "newfstatat",
                                     "open",
                                     "openat",
                                     "pause",
                                     "pipe",
                                     "pipe2",
                                     "poll",
                                     "ppoll",
                                     "pread64",
                                     "pselect6",
                                     "pwrite64",
                                     "read",
                                     "readlink",
                                     "readlinkat",
                                     "readv",
                                     "recvfrom",
                                     "recvmsg",
                                     "rename",
                                     "renameat",
                                     "renameat2",
                                     "restart_syscall",
                                     "rmdir",
                                     "rseq",
                                     "rt_sigaction",
                                     "rt_sigprocmask",
                                     "rt_sigreturn",
                                     "rt_sigsuspend",
                                     "sched_getaffinity",
                                     "sched_yield",
                                     "select",
                                     "sendto",
                                     "set_robust_list",
                                     "set_tid_address",
                                     "setitimer",
                                     "sigaltstack",
                                     "stat",
                                     "statx",
                                     "sysinfo",
                                     "time",
                                     "times",
                                     "umask",
                                     "uname",
                                     "unlink",
                                     "unlinkat",
                                     "wait4",
                                     "waitid",
                                     "write",
                                     "writev"};

long landlockVersion() {
  return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

// The mask of all access rights that this kernel's Landlock handles. Each ABI version adds bits
// above those of the version before.
std::uint64_t everyAccess() {
  constexpr std::array kinds{13, 14, 15};
  return (std::uint64_t{1} << kinds[std::min<std::size_t>(landlockVersion(), kinds.size()) - 1]) -
         1;
}

void allow(const Descriptor& rules, const QString& path, std::uint64_t access) {
  constexpr std::uint64_t truncate = 1 << 14;
  constexpr std::uint64_t ofFile = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE |
                                   LANDLOCK_ACCESS_FS_WRITE_FILE | truncate;
  const Descriptor target(open(QFile::encodeName(path).constData(), O_PATH | O_CLOEXEC));
  const landlock_path_beneath_attr rule{QFileInfo(path).isDir() ? access : access & ofFile,
                                        target.get()};
  if (target) syscall(SYS_landlock_add_rule, rules.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
}

// A placeholder in the filter, which the child replaces with its pid. No real pid is this high.
constexpr std::uint32_t pidPlaceholder = 0x7A5A'5A5A;

// Empty if it cannot be made.
std::vector<sock_filter> filterFor(Sandbox::Children children) {
  const std::unique_ptr<void, void (*)(scmp_filter_ctx)> filter(
      seccomp_init(SCMP_ACT_ERRNO(ENOSYS)), seccomp_release);
  // A call that this machine does not have needs no rule.
  const auto permit = [&](const char* name, std::initializer_list<scmp_arg_cmp> conditions = {}) {
    seccomp_rule_add_array(filter.get(), SCMP_ACT_ALLOW, seccomp_syscall_resolve_name(name),
                           conditions.size(), conditions.begin());
  };
  const auto equals = [](unsigned argument, scmp_datum_t value) {
    return scmp_arg_cmp{argument, SCMP_CMP_EQ, value, 0};
  };
  if (!filter) return {};
  for (const char* name : allowedSyscalls) permit(name);
  for (const char* name : {"kill", "tgkill"}) permit(name, {equals(0, pidPlaceholder)});
  permit("prlimit64", {equals(0, 0)});
  for (const int request : {TCGETS, FIONREAD}) permit("ioctl", {equals(1, request)});
  for (const int command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL})
    permit("fcntl", {equals(1, command)});
  // clone3 is refused, since its flags lie in memory where seccomp cannot inspect them. The C
  // library then falls back to clone.
  constexpr scmp_datum_t namespaces = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET;
  const scmp_datum_t needed = children == Sandbox::Children::Allowed ? 0 : CLONE_THREAD;
  permit("clone", {{0, SCMP_CMP_MASKED_EQ, namespaces | needed, needed}});
  if (children == Sandbox::Children::Allowed) permit("vfork");

  const Descriptor file(memfd_create("filter", MFD_CLOEXEC));
  if (!file || seccomp_export_bpf(filter.get(), file.get()) != 0) return {};
  std::vector<sock_filter> code(BPF_MAXINSNS);
  const ssize_t bytes = pread(file.get(), code.data(), code.size() * sizeof(sock_filter), 0);
  code.resize(std::max<ssize_t>(bytes, 0) / sizeof(sock_filter));
  return code;
}

}  // namespace

bool Sandbox::isAvailable() { return landlockVersion() >= 1 && prctl(PR_GET_SECCOMP) >= 0; }

Sandbox::Sandbox(const QStringList& readable, const QString& scratch, Children children)
    : filter_(filterFor(children)) {
  if (!isAvailable() || filter_.empty()) throw Error(Code::NoSandbox);
  const std::uint64_t handled = everyAccess();
  rules_ = Descriptor(
      static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
  if (!rules_) throw Error(Code::NoSandbox);

  const QStringList system{"/bin",
                           "/lib",
                           "/lib64",
                           "/usr/bin",
                           "/usr/lib",
                           "/usr/lib64",
                           "/usr/libexec",
                           "/usr/include",
                           "/usr/local/include",
                           "/usr/local/lib",
                           "/etc/ld.so.cache",
                           "/etc/ld.so.conf",
                           "/etc/ld.so.conf.d",
                           "/usr/share/zoneinfo",
                           "/sys/devices/system/cpu",
                           "/proc/cpuinfo",
                           "/dev/zero",
                           "/dev/urandom",
                           "/dev/random"};
  for (const QString& path : system + readable)
    allow(rules_, path,
          LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR);
  for (const QString& path : {scratch, QString("/dev/null")}) allow(rules_, path, handled);
}

std::function<bool()> Sandbox::childSetup() const {
  return [rules = rules_.get(), filter = filter_]() mutable {
    for (sock_filter& instruction : filter) {
      if (instruction.k == pidPlaceholder) instruction.k = getpid();
    }
    const sock_fprog program{static_cast<unsigned short>(filter.size()), filter.data()};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           syscall(SYS_landlock_restrict_self, rules, 0) == 0 &&
           prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
  };
}

}  // namespace gpulab::os
