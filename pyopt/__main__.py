"""`python -m pyopt` is `py-opt`."""

from pyopt.driver.main import main

main()
