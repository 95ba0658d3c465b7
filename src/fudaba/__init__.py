"""Fudaba (札場): a card table for five Japanese card games."""
