<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-popfall-replay">
    <comment>Popfall replay</comment>
    <icon name="popfall"/>
    <glob pattern="*.popfall"/>
    <magic priority="60">
      <match type="string" offset="0" value="POPFALLR"/>
    </magic>
  </mime-type>
</mime-info>
