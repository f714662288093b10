<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gravedit">
    <comment>Gravedit project</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.gravedit"/>
  </mime-type>
  <mime-type type="application/x-gravgame">
    <comment>Gravedit game</comment>
    <glob pattern="*.gravgame"/>
  </mime-type>
</mime-info>
