"""Plays real events over HTTP while their servers are killed, then checks that nothing acknowledged was lost."""
