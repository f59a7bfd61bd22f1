"""What a theme's layouts are given: a card's fields sorted into slots, and each type's colour and mark.

The themes themselves are layouts, `templates/shared/layouts/theme-NAME.yaml` with `theme-NAME-back.yaml`.
"""
