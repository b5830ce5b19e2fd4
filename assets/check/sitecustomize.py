"""Python imports this before a student's program, which then runs as it always does."""
import gc
import os
import random
import sys
import time


def take_over(clock):
    """The clock starts where the checker says, and every unseeded generator follows from it."""
    real_time, real_sleep, real_seed = time.time, time.sleep, random.Random.seed
    offset = [clock - real_time()]
    seeds = random.Random(clock)

    def seed(generator, a=None, *more, **named):
        real_seed(generator, seeds.getrandbits(64) if a is None else a, *more, **named)

    def sleep(seconds):
        """A pause for effect is skipped. One of over a minute is kept, and shows as a hang."""
        offset[0] += seconds
        real_sleep(seconds if seconds > 60 else 0)

    own = random.seed.__self__
    random.Random.seed = seed
    random.seed = lambda *given, **named: seed(own, *given, **named)
    random.seed()
    time.time, time.sleep = lambda: real_time() + offset[0], sleep
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=lambda: real_seed(seeds))


def serve_forks():
    """Python takes far longer to start than to play a game, so it starts once and forks each run.

    This returns only in a copy, which is then as if it had been started on its own terminal.
    """
    # Otherwise each copy's collector would touch, and so duplicate, all of the memory.
    if hasattr(gc, "freeze"):
        gc.freeze()
    # The next copy is made while the last one plays, and waits for its request.
    taken, take = os.pipe()
    while os.fork() != 0:
        os.wait()
        if os.read(taken, 1) != b"y":
            os._exit(0)
    become_an_orphan()
    request = os.read(0, 1024).decode().split()
    os.write(take, b"y" if request else b"n")
    if not request:
        os._exit(0)
    os.close(taken)
    os.close(take)
    terminal, folder, os.environ["TOOTHPICK_CLOCK"] = request
    os.chdir(folder)
    os.environ["TMPDIR"] = os.getcwd()
    os.setsid()
    own = os.open(terminal, os.O_RDWR)
    os.write(1, ("forked %d\n" % os.getpid()).encode())
    for stream in (0, 1, 2):
        os.dup2(own, stream)
    os.close(own)


def become_an_orphan():
    """The checker adopts it, and so can learn how it ends."""
    parent = os.getpid()
    if os.fork() != 0:
        os._exit(0)
    while os.getppid() == parent:
        time.sleep(0.0001)


# Worker processes must not inherit these, or they would all roll the same dice.
if os.environ.pop("TOOTHPICK_FORK_SERVER", None):
    serve_forks()
if "TOOTHPICK_CLOCK" in os.environ:
    take_over(int(os.environ.pop("TOOTHPICK_CLOCK")))
# With readline, Python would wait for its input in a way that cannot be seen from outside.
sys.modules["readline"] = type(sys)("readline")
