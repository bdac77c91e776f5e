"""What every other part uses: errors, and checks of arguments."""
