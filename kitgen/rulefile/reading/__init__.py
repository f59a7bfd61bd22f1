"""The nodes of a file of rules in; checked terms and steps out, and a finding for every mistake."""
