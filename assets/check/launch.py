"""Runs the program.py beside it. With --compile, it only compiles it and names the interpreter."""
import os
import sys
import time


def without_us(error, trace):
    error.__traceback__ = trace.tb_next
    return error


with open(os.path.join(os.path.dirname(os.path.abspath(__file__)), "program.py"), "rb") as source:
    try:
        code = compile(source.read(), "program.py", "exec")
    except (SyntaxError, ValueError) as error:
        import traceback
        sys.exit("".join(traceback.format_exception_only(type(error), error)))

if "--compile" in sys.argv:
    print(sys.executable)
else:
    # A pause for effect is skipped. A long one is kept, and shows as a hang.
    time.sleep = lambda seconds, sleep=time.sleep: sleep(seconds if seconds > 3 else 0)
    # With readline, Python would wait for its input in a way that cannot be seen from outside.
    sys.modules["readline"] = type(sys)("readline")
    # A traceback starts in the program, and not here.
    sys.excepthook = lambda kind, error, trace: sys.__excepthook__(kind, without_us(error, trace), trace.tb_next)
    exec(code, {"__name__": "__main__", "__file__": "program.py"})
