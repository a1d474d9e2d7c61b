<?xml version="1.0" encoding="UTF-8"?>
<!-- 雪見の駅: a model-written example for `threescore textio`. 言語モデルが書いた作例です。 -->
<textio>
  <act id="start">
    <go/>
    <var/><i/><item/><at/><pla/>
    <p action="clear" color="#5a7fc4" size="20">雪見の駅</p>
    <p action="nonstop">　終列車は雪で止まった。無人駅に降りたのは、あなた一人。朝までここで過ごすしかない。</p>
    <p id="遊び方" action="nonstop"/>
    <go href="#待合室"/>
  </act>

  <p id="遊び方">　動詞と名詞を空白で区切って入力します。「ﾐﾙ ﾍﾞﾝﾁ」「べんち みる」「miru benchi」はどれも同じです。動詞は ﾐﾙ・ﾄﾙ・ﾎﾙ・ﾂｹﾙ・ｲｸ・ﾈﾙ・ﾓﾁﾓﾉ・ﾍﾙﾌﾟ。</p>
  <p id="待合室の様子">　裸電球の下に、木のﾍﾞﾝﾁと<i var="火">赤く燃える<else/>冷えきった</i>ｽﾄｰﾌﾞ。戸の向こうはﾎｰﾑだ。</p>
  <p id="ホームの様子">　線路はもう見えない。<i var="雪~0">掘り返した雪のそばに、木箱が口を開けている。<else/>「薪」と書かれた立て札が、ﾕｷの山から頭だけ出している。</i>ﾏﾁｱｲｼﾂの灯りが背中に届く。</p>

  <select id="共通">
    <option verb="ﾓﾁﾓﾉ"><inventory/></option>
    <option verb="ﾍﾙﾌﾟ;help"><p id="遊び方"/></option>
    <option verb="ﾐﾙ;ｼﾗﾍﾞﾙ;見る" noun="*" atto="keep"><p>　変わったところはない。</p></option>
    <option verb="ﾄﾙ;取る" noun="*" atto="keep"><p>　それは取れない。</p></option>
  </select>

  <act id="待合室">
    <act pla="!待合室">
      <pla color="#b8732e">待合室</pla><at/>
      <p id="待合室の様子"/>
    </act>
    <select>
      <option verb="ﾐﾙ;ｼﾗﾍﾞﾙ;見る;">
        <option noun="ﾍﾞﾝﾁ" item="スコップ"><p>　誰かの編んだ座布団が並んでいる。</p>
        <else/><p>　下にｽｺｯﾌﾟが寝かせてある。</p>
        </option>
        <option noun="ｽﾄｰﾌﾞ"><p var="火">　薪のはぜる音がする。<else/>　マッチは添えてあるが、くべるものがない。</p></option>
        <option noun="ﾏﾜﾘ;ｱﾀﾘ;" atto=""><p id="待合室の様子"/></option>
      </option>
      <option verb="ﾄﾙ;取る" noun="ｽｺｯﾌﾟ" item="!スコップ">
        <item id="スコップ"/>
        <var id="雪">7</var>
        <p>　柄に「ご自由に」と彫ってある。</p>
      </option>
      <option verb="ﾂｹﾙ;ﾀｸ" noun="ｽﾄｰﾌﾞ;ﾋ;ﾏｷ;" item="薪">
        <item id="薪">ストーブ</item><var id="火"/>
        <p>　火が移った。指先が、痛いほどに戻ってくる。これならﾈﾙこともできそうだ。</p>
      <else var="火"/><p>　もう燃えている。</p>
      <else/><p>　薪がない。ﾎｰﾑにあるだろうか。</p>
      </option>
      <option verb="ﾈﾙ;寝る" var="火"><go href="#朝"/>
      <else/><p>　この寒さで眠ってはいけない。</p>
      </option>
      <option verb="ｲｸ;ﾃﾞﾙ;行く;" noun="ﾎｰﾑ;ｿﾄ"><go href="#ホーム"/></option>
      <select id="共通"/>
    </select>
  </act>

  <act id="ホーム">
    <act pla="!ホーム">
      <pla color="#5a7fc4">ホーム</pla><at/>
      <var id="雪" item="!スコップ">7</var>
      <p id="ホームの様子"/>
    </act>
    <select>
      <option verb="ﾎﾙ;掘る" noun="ﾕｷ;雪;" item="!スコップ"><p>　素手では歯が立たない。</p>
      <else var="雪~0"/><p>　もう十分に掘った。</p>
      <else/>
        <var id="雪">-2d3</var><var id="回数">+1</var>
        <p var="1~雪">　ひと掘り。息が白い。まだ底は見えない。<else/>　こつん、と木箱に当たった。乾いた薪をひと抱えもらう。</p>
        <item id="薪" var="雪~0"/>
      </option>
      <option verb="ｲｸ;ﾓﾄﾞﾙ;行く;" noun="ﾏﾁｱｲｼﾂ;ﾅｶ;待合室"><go href="#待合室"/></option>
      <option verb="ﾐﾙ;ｼﾗﾍﾞﾙ;見る;" noun="ﾏﾜﾘ;ｱﾀﾘ;ﾕｷ;"><p id="ホームの様子"/></option>
      <select id="共通"/>
    </select>
  </act>

  <act id="朝">
    <pla/><at/>
    <p>　座布団を枕に、目を閉じる。</p>
    <p action="clear">　除雪車の音で目が覚めた。あなたは残りの薪をストーブの脇に積み、スコップをベンチの下へ戻した。次の誰かのために。</p>
    <p action="nonstop">　おわり（雪を掘った回数：<var id="回数" color="#5a7fc4"/>）</p>
    <go href="#start"/>
  </act>
</textio>
