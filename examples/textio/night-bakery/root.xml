<?xml version="1.0" encoding="UTF-8"?>
<!-- The Night Bakery: a model-written example for `threescore textio`. -->
<textio>
  <act id="start">
    <go/>
    <var/><i/><item/><at/><pla/>
    <p action="clear" color="#b8732e">THE NIGHT BAKERY</p>
    <p action="nonstop">
      Four in the morning. Your aunt has broken her wrist, the first customer comes at six, and you have never baked a loaf in your life.
    </p>
    <p id="help" action="nonstop"/>
    <go href="#kitchen"/>
  </act>

  <p id="help">Type a verb and a noun, such as <i color="#2a9d8f">read note</i>. A verb alone applies to the thing named in the prompt. Try look around, take, go, inventory and help.</p>

  <p id="kitchen-view">A cold <i color="#2a9d8f">oven</i>, a mixing <i color="#2a9d8f">bowl</i>, and a <i color="#2a9d8f">note</i> under the salt jar. A door leads to the <i color="#2a9d8f">yard</i>.</p>

  <select id="anywhere">
    <option verb="inventory;i"><inventory/></option>
    <option verb="help"><p id="help"/></option>
    <option verb="look;examine;x;read" noun="*" atto="keep"><p>It looks much as it would by day.</p></option>
    <option verb="take;get" noun="*" atto="keep"><p>You have no need of that.</p></option>
  </select>

  <act id="kitchen">
    <act pla="!Kitchen">
      <pla color="#b8732e">Kitchen</pla><at/>
      <p var="lit">Back in the warm.<else/><p id="kitchen-view"/></p>
    </act>
    <select>
      <option verb="look;examine;x;read;">
        <option noun="note"><p>In left-handed capitals: LIGHT OVEN. KNEAD DOUGH UNTIL IT FIGHTS BACK. BAKE. DO NOT RING ME.</p></option>
        <option noun="oven"><p var="lit">It roars quietly to itself.<else/>Brick, older than the street, and empty of wood.</p></option>
        <option noun="bowl;dough">
          <p var="spring=0">A grey slump of dough.<else var="spring~6"/>The dough is beginning to hold together.<else/>The dough is smooth, and pushes back.</p>
        </option>
        <option noun="kitchen;room;around;" atto=""><p var="lit">The oven glows. The bowl and the note are where you left them, and the yard is through the door.<else/><p id="kitchen-view"/></p></option>
      </option>
      <option verb="knead">
        <option noun="dough;bowl;oven;note;" atto="dough">
          <var id="spring">+2d3</var>
          <var id="minutes">+10</var>
          <p var="spring~6">You fold and press for ten minutes. It still tears.<else/>You fold and press, and at last it shoves your knuckles back.</p>
        </option>
      </option>
      <option verb="light" noun="oven;fire;logs;">
        <p var="lit">It is lit already.<else item="logs"/>The third match takes.<else/>There is nothing in it to burn. The woodpile is in the yard.</p>
        <act item="logs"><item id="logs">oven</item><var id="lit"/><var id="minutes">+30</var></act>
      </option>
      <option verb="bake" var="!lit"><p>In a cold oven it would only sit there.</p>
      <else var="spring=0"/><p>It needs kneading first. Even you can see that.</p>
      <else/><go href="#morning"/>
      </option>
      <option verb="go;enter;" noun="yard;out;outside;door"><go href="yard.xml"/></option>
      <select id="anywhere"/>
    </select>
  </act>

  <act id="morning">
    <pla/><at/>
    <p>You slide the loaf in and sit on the floor to watch the door of the oven, as though it might leave.</p>
    <p action="clear" var="7~spring">At six, Mr Okafor knocks on the crust and listens. "Your aunt's better, then," he says. You let him think so.<else/>At six, Mr Okafor weighs the loaf in his hand. "I do need a doorstop," he says, and pays in full.</p>
    <p action="nonstop">THE END. You worked for <var id="minutes" color="#b8732e"/> minutes<i var="fed">, and the cat will speak well of you</i>.</p>
    <go href="#start"/>
  </act>
</textio>
