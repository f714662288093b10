<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/m68k">
    <file>blitter.s</file>
    <file>fields.s</file>
    <file>loop.s</file>
    <file>program.s</file>
    <file>scroll.s</file>
    <file>slices.s</file>
    <file>splits.s</file>
    <file>steps.s</file>
    <file>still.s</file>
    <file>variables.s</file>
  </gresource>
</gresources>
