from django.urls import path

from accounts.api import friends, groups, me

urlpatterns = [
    path("me/", me.me),
    path("me/invitation/", friends.MyInvitation.as_view()),
    path("inbox/", me.Inbox.as_view()),
    path("inbox/read/", me.InboxRead.as_view()),
    path("tokens/", me.Tokens.as_view()),
    path("tokens/<int:token_id>/", me.Token.as_view()),
    path("friends/", friends.Friends.as_view()),
    path("friends/<str:name>/", friends.Friend.as_view()),
    path("friends/<str:name>/accept/", friends.Acceptance.as_view()),
    path("friend-requests/received/", friends.RequestsReceived.as_view()),
    path("friend-requests/sent/", friends.RequestsSent.as_view()),
    path("invitations/<slug:key>/", friends.Invitation.as_view()),
    path("blocks/", friends.Blocks.as_view()),
    path("blocks/<str:name>/", friends.Unblock.as_view()),
    path("groups/", groups.Groups.as_view()),
    path("groups/<int:group_id>/", groups.Group.as_view()),
    path("groups/<int:group_id>/invitation/", groups.GroupLink.as_view()),
    path("groups/<int:group_id>/members/", groups.Members.as_view()),
    path("groups/<int:group_id>/members/<str:name>/", groups.Member.as_view()),
    path("group-invitations/<slug:key>/", groups.Invitation.as_view()),
]
