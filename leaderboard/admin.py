from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest

from game.admin import FlatListAdmin
from game.core import live
from game.core.refusals import Refusal
from game.players import names

from .clubs.membership import LONGEST_NAME
from .models import Club, Member


class MemberInline(admin.TabularInline):
    model = Member
    fields = readonly_fields = ("player", "owner", "joined_at")
    can_delete = False
    max_num = 0


class ClubForm(forms.ModelForm):
    def clean_name(self) -> str:
        try:
            return names.clean_text(self.cleaned_data["name"], LONGEST_NAME)
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from refusal


@admin.register(Club)
class ClubAdmin(FlatListAdmin):
    """The operator renames and deletes clubs. Their invitations are not shown."""

    form = ClubForm
    list_display = fields = ("name", "draw", "created_at")
    readonly_fields = ("draw", "created_at")
    ordering = ["-created_at"]
    sortable_by = ["created_at"]
    search_fields = ["name"]
    inlines = [MemberInline]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Club, form: Any, change: bool) -> None:
        obj.save(update_fields=["name"])
        live.publish_on_commit(obj.topic)
