"""Tests of the tools of the course. selftest.py tests the labs themselves."""
