<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.gravitoid.Gravedit" path="/org/gravitoid/Gravedit/">
    <key name="style" type="u">
      <range min="0" max="2"/>
      <default>0</default>
      <summary>0 follows the system, 1 is light and 2 is dark</summary>
    </key>
    <key name="undo-memory" type="d">
      <range min="16" max="4000"/>
      <default>512</default>
      <summary>The megabytes that a project’s undo steps may take</summary>
    </key>
    <key name="window-width" type="i">
      <default>1280</default>
    </key>
    <key name="window-height" type="i">
      <default>720</default>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
    </key>
    <key name="list-width" type="i">
      <default>210</default>
    </key>
    <key name="shows-problems" type="b">
      <default>false</default>
    </key>
  </schema>
</schemalist>
