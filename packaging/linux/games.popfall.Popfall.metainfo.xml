<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.popfall.Popfall</id>
  <name>Popfall</name>
  <summary>Pop groups of same-colored blocks</summary>
  <developer_name>The Popfall developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>Pop a group of same-colored blocks, and the rest fall. The bigger the group, the more it scores.</p>
    <ul>
      <li>Classic: clear the board at your own pace, with a coach that gives hints and reviews each game</li>
      <li>Arcade: hold back the columns as they come faster and in more colors</li>
      <li>Rush: keep the rising rows down with chains of charges</li>
      <li>Climb: choose perks and reach ever higher quotas</li>
      <li>Versus: send blocks to a friend on the couch, or to the computer</li>
      <li>A daily board, top 10 tables and replays</li>
      <li>Play by mouse, keyboard or gamepad alone</li>
    </ul>
  </description>
  <launchable type="desktop-id">popfall.desktop</launchable>
  <provides>
    <binary>popfall</binary>
    <mediatype>application/x-popfall-replay</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
