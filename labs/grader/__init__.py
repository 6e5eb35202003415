"""The grader. Every kit carries a copy of this package, so it holds no solution to any lab, and
needs only Python 3.9 and a C compiler."""
