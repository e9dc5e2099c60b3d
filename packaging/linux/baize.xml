<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-baize">
    <comment>Baize game</comment>
    <icon name="baize"/>
    <glob pattern="*.baize"/>
  </mime-type>
</mime-info>
