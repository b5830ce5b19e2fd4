

def keep_workers_in_our_folder():
    """multiprocessing keeps its locks in /dev/shm, which is everybody's, and so out of bounds."""
    import _multiprocessing
    import ctypes
    import mmap

    def path_of(name):
        return os.environ["TMPDIR"] + name

    real = _multiprocessing.SemLock

    class SemLock:
        """The C library's own semaphore, in a file that the processes share."""
        SEM_VALUE_MAX = real.SEM_VALUE_MAX

        def __init__(self, kind, value, most, name, unlink):
            with open(path_of(name), "wb") as file:
                file.write(bytes(64))
            self.open(kind, most, name)
            ctypes.CDLL(None).sem_init(ctypes.c_void_p(self.handle), 1, value)
            if unlink:
                os.unlink(path_of(name))
                self.name = None

        @classmethod
        def _rebuild(cls, handle, kind, most, name):
            return cls.__new__(cls).open(kind, most, name)

        def open(self, kind, most, name):
            with open(path_of(name), "r+b") as file:
                self.memory = ctypes.c_char.from_buffer(mmap.mmap(file.fileno(), 0))
            self.lock, self.name = real._rebuild(ctypes.addressof(self.memory), kind, most, None), name
            return self

        def __getattr__(self, name):
            return getattr(self.lock, name)

    _multiprocessing.SemLock = SemLock
    _multiprocessing.sem_unlink = lambda name: os.unlink(path_of(name))
    import multiprocessing.heap
    multiprocessing.heap.Arena._dir_candidates = []
    # Python 3.14's own default needs a socket.
    default = multiprocessing.context._default_context
    default._default_context = default.get_context("fork")


if sys.version_info[0] > 2:
    keep_workers_in_our_folder()
