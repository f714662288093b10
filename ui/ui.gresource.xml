<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/gravitoid/Gravedit">
    <file>room/brick_picker.ui</file>
    <file>room/room_page.ui</file>
    <file>room/room_properties.ui</file>
    <file>shell/asset_list.ui</file>
    <file>shell/asset_row.ui</file>
    <file>shell/command_search.ui</file>
    <file>shell/export_dialog.ui</file>
    <file>shell/main_window.ui</file>
    <file>shell/problems_panel.ui</file>
    <file>shell/status_bar.ui</file>
    <file>shell/welcome.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/gravitoid/Gravedit/icons/scalable">
    <file>actions/brick-add-symbolic.svg</file>
    <file>actions/mirror-x-symbolic.svg</file>
    <file>actions/mirror-y-symbolic.svg</file>
    <file>actions/mirror-z-symbolic.svg</file>
    <file>actions/room-cutaway-symbolic.svg</file>
    <file>actions/room-hole-symbolic.svg</file>
    <file>actions/room-start-symbolic.svg</file>
    <file>actions/shape-box-symbolic.svg</file>
    <file>actions/shape-fill-symbolic.svg</file>
    <file>actions/shape-free-symbolic.svg</file>
    <file>actions/shape-line-symbolic.svg</file>
    <file>actions/tool-eraser-symbolic.svg</file>
    <file>actions/tool-paint-symbolic.svg</file>
    <file>actions/tool-picker-symbolic.svg</file>
    <file>actions/tool-select-symbolic.svg</file>
    <file alias="apps/org.gravitoid.Gravedit.svg">org.gravitoid.Gravedit.svg</file>
  </gresource>
</gresources>
