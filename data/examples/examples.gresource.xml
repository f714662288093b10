<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/examples">
    <file compressed="true">adventure.gravedit</file>
    <file compressed="true">empty.gravedit</file>
    <file compressed="true">gravitoid.gravedit</file>
    <file compressed="true">st.gravedit</file>
    <file compressed="true">tower.gravedit</file>
    <file compressed="true">zx.gravedit</file>
  </gresource>
</gresources>
