"""Python imports this before a student's program, which then runs as it always does."""
import atexit
import fcntl
import gc
import os
import random
import struct
import sys
import termios
import time


def answers():
    """Each takes a second, as a person's would. The checker counts them in the terminal's width in pixels."""
    try:
        return struct.unpack("4H", fcntl.ioctl(0, termios.TIOCGWINSZ, b"\0" * 8))[2]
    except EnvironmentError:
        return 0


def take_over(clock):
    """The clock starts where the checker says, and every unseeded generator follows from it."""
    real_sleep, real_seed = time.sleep, random.Random.seed
    elapsed = [0.0]
    seeds, answers_before = random.Random(clock), answers()

    def seed(generator, a=None, *more, **named):
        real_seed(generator, seeds.getrandbits(64) if a is None else a, *more, **named)

    def sleep(seconds):
        """A pause for effect is skipped. One of over a minute is kept, and shows as a hang."""
        elapsed[0] += seconds
        real_sleep(seconds if seconds > 60 else 0)

    def now():
        elapsed[0] += 5e-5
        return clock + elapsed[0] + (answers() - answers_before) % 2**16

    own = random.seed.__self__
    random.Random.seed = seed
    random.seed = lambda *given, **named: seed(own, *given, **named)
    random.seed()
    time.time, time.time_ns, time.sleep = now, lambda: int(now() * 1e9), sleep
    os.urandom = random._urandom = lambda size: bytes(bytearray(seeds.getrandbits(8) for _ in range(size)))
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=lambda: real_seed(seeds))


def serve_forks(terminal):
    """Python takes far longer to start than to play a game, so it starts once and forks each run.

    It speaks to the checker on standard error, as src/check/sandbox/serve.rs describes. This returns
    only in a copy, which is then as if it had just been started.
    """
    # Otherwise each copy's collector would touch, and so duplicate, all of the memory.
    if hasattr(gc, "freeze"):
        gc.freeze()
    taken, take = os.pipe()
    ready = os.fork()
    while ready != 0:
        if os.read(taken, 1) != b"y":
            os._exit(0)
        # The next copy is made while this one plays, and waits for its request.
        playing, ready = ready, os.fork()
        if ready != 0:
            os.write(2, ("%d\n" % os.waitpid(playing, 0)[1]).encode())
    clock = os.read(2, 1024).decode().strip()
    os.write(2, ("%d\n" % os.getpid()).encode())
    os.write(take, b"y" if clock else b"n")
    if not clock:
        os._exit(0)
    os.environ["TOOTHPICK_CLOCK"] = clock
    own = os.open(terminal, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(own, stream)
    for spare in (own, taken, take):
        os.close(spare)
    atexit.register(leave_quickly)


def leave_quickly():
    """A copy takes longer to free its memory than to play, so it skips that if nothing could tell.

    Its exit code is lost, which only counts after a traceback.
    """
    streams = [sys.stdout, sys.stderr]
    if (
        streams == [sys.__stdout__, sys.__stderr__]
        and not any(stream.closed for stream in streams)
        and not hasattr(sys, "last_value")
        and "traceback" not in sys.modules
        and not any(hasattr(type(own), "__del__") for own in gc.get_objects())
    ):
        for stream in streams:
            stream.flush()
        os._exit(0)
    # The program's globals were frozen with the rest, and would never be finalised.
    if hasattr(gc, "unfreeze"):
        gc.unfreeze()


def as_a_module(folders):
    """Lets it import as it could under `python -m`, from its own folder or any of these above it."""
    sys.path += folders[1:]
    if sys.version_info >= (3,):
        names = os.path.relpath(folders[0], folders[-1]).split(os.sep)
        # No package has a dot in its name.
        inner = next(at for at, name in enumerate(names[::-1] + ["."]) if "." in name)
        sys.modules["_work"] = type(sys)("_work")
        sys.modules["_work"].__path__ = [folders[inner]]
        sys.modules["__main__"].__package__ = ".".join(["_work"] + names[len(names) - inner :])


# Worker processes must not inherit these, or they would all roll the same dice.
if "TOOTHPICK_SERVER" in os.environ:
    serve_forks(os.environ.pop("TOOTHPICK_SERVER"))
if "TOOTHPICK_CLOCK" in os.environ:
    take_over(int(os.environ.pop("TOOTHPICK_CLOCK")))
# With readline, Python would wait for its input in a way that cannot be seen from outside.
sys.modules["readline"] = type(sys)("readline")
