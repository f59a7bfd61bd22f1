"""Rules as data: a file of rules in; a `Ruleset` out, which checks them, plays them and puts them into words.

`reading` makes a `Program` of `steps` and `terms`; `compiler` writes it out for `runtime`; `prose` says it.
"""
