"""Python imports this before a student's program, which then runs as it always does."""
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


# Worker processes must not inherit it, or they would all roll the same dice.
if "TOOTHPICK_CLOCK" in os.environ:
    take_over(int(os.environ.pop("TOOTHPICK_CLOCK")))
# With readline, Python would wait for its input in a way that cannot be seen from outside.
sys.modules["readline"] = type(sys)("readline")
