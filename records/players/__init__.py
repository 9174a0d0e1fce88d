"""A player across the apps: the profile, merging, export and erasing."""
