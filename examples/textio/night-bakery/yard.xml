<?xml version="1.0" encoding="UTF-8"?>
<!-- The Night Bakery, second file: a model-written example for `threescore textio`. -->
<textio>
  <act>
    <act pla="!Yard">
      <pla color="#5a7fc4">Yard</pla><at/>
      <p id="view"/>
    </act>
    <select>
      <option noun="cat">
        <option verb="look;examine;x;"><p var="fed">It is washing its face.<else/>It looks at the milk, and then at you.</p></option>
        <option verb="feed" var="fed"><p>It has had enough.</p>
        <else item="milk"/>
          <item id="milk">cat</item><var id="fed"/>
          <p>You fill a flowerpot saucer. The cat climbs down off the logs.</p>
        <else/><p>With what?</p>
        </option>
        <option verb="take;get;pet;move"><p>It becomes twice as heavy.</p></option>
      </option>
      <option verb="take;get">
        <option noun="milk;bottle" item="milk=false"><item id="milk"/><p>The bottle is so cold that it stings.</p></option>
        <option noun="logs;log;wood" item="logs=false">
          <p var="fed">You gather an armful.<else/>Not with the cat on them. It might move if you feed it.</p>
          <item id="logs" var="fed"/>
        </option>
        <option noun="*" atto="keep"><p>You have no need of that.</p></option>
      </option>
      <option verb="go;enter;" noun="kitchen;in;inside;door;back"><go href="root.xml#kitchen"/></option>
      <option verb="look;examine;x" noun="*;" atto=""><p id="view"/></option>
      <option verb="inventory;i"><inventory/></option>
      <option verb="help"><p>Try look, take, feed, go kitchen and inventory.</p></option>
    </select>
  </act>

  <p id="view">Frost, and one street lamp. <i var="fed">The <else/>A <i color="#2a9d8f">cat</i> lies on the </i><i color="#2a9d8f">logs</i><i var="fed"> are stacked by the wall</i>.<i item="milk=false"> The <i color="#2a9d8f">milk</i> has been left on the step.</i> The <i color="#2a9d8f">kitchen</i> is behind you.</p>
</textio>
