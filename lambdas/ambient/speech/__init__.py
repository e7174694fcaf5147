"""What people say on the phone, and what Ambient says back. Pure: no I/O and no clock.

The modules here are engines that know no language. The words live in one folder a language.
"""
