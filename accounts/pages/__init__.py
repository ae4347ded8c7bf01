"""The pages for friends, groups, the inbox and account settings."""
