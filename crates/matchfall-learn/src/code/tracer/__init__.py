"""Traces a Python solution, finds its first wrong step, and looks for the faulty line.

`job.run_job` is the entry. The package uses only the standard library, and no threads, signals or files, so that it also
runs in a browser.
"""
