from django import template
from django.forms import BoundField

register = template.Library()


@register.filter
def without_placeholder(field: BoundField) -> str:
    """django-allauth repeats each label inside its box."""
    return field.as_widget(attrs={"placeholder": False})
