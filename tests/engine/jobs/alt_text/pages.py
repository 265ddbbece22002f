"""Pages in each language, as authors write them.

A picture's name says what should happen to it: "fill" has an error that can be mended, "hand" has
one that is left for a person, "fine" has none, and "unseen" is not an image at all.
"""

PAGES = {
    "plain.html": """<!DOCTYPE html>
<html lang="en"><head><title>Café</title>
<style>@media print{#top{display:none}}</style>
<script>if (a < b) { box.innerHTML = '<img src="unseen1.jpg">'; } var o = {{</script>
<!--[if lt IE 9]><img src="unseen2.jpg"><![endif]--><![endif]-->
</head><body>
<p>1 < 2 & so <IMG SRC=fill1.jpg WIDTH=20><p hidden>gone<p><img src='fill2.jpg' alt='photo'/>
<img
   class="a > b"
   src="fill3.jpg"
   alt=IMG_2041.JPG>
<a href="/"><img src="fill4.jpg" alt></a> <a href="/"><img src="fine1.jpg" alt=""> Home</a>
<a href="/" aria-label="Home"><img src="fine2.jpg" alt=""></a>
<textarea><img src="unseen3.jpg"></textarea> <pre>&lt;img src="unseen4.jpg"&gt;</pre>
<img src="data:image/gif;base64,R0lGODlhAQABAAAAACw=" data-src="fill5.jpg" class="lazyload">
<noscript><img height="1" width="1" style="display:none" src="fine3.jpg"></noscript>
<!-- seesay-ignore -->
<img src="fine4.jpg">
<img src="hand1.jpg" aria-label="image"> <input type="image" src="fill6.jpg">
<ul><li hidden>x<li><img src="fill7.jpg"></ul>}}
</body></html>
""",
    "django.html": """{% extends "base.html" %}{% load static i18n %}
{% block content %}
{# <img src="unseen1.jpg"> #}
{% comment "old" %}<img src="unseen2.jpg">{% endcomment %}
<img src="{% static "img/fill1.jpg" %}" class="{% if a > b %}wide{% endif %}">
<img src="{{ hand1.url }}">
<img src="fine1.jpg" alt="{% trans "A cat" %}">
<img src="fine2.jpg" alt="{{ item.title|default:"photo" }}">
<img src="fine3.jpg" {% if title %}alt="{{ title }}"{% endif %}>
<img src="fine4.jpg"{% include "attrs.html" %}>
<img src="hand2.jpg" {% if lazy %}loading="lazy"{% endif %}>
<a href="{% url 'home' %}"><img src="fine5.jpg" alt="">{% trans "Home" %}</a>
{% blocktrans %}See <img src="unseen3.jpg">{% endblocktrans %}
<img src="fine6.jpg" aria-labelledby="heading-in-base">
{% endblock %}
""",
    "flask.j2": """{% macro card(p) -%}
<img {{ p.attrs|xmlattr }} src="fine1.jpg">
{%- endmacro %}
{% set icon = '<img src="unseen1.jpg">' %}
<img src="{{ url_for('static', filename='fill1.jpg') }}" alt="image">
<img src="{{ url_for('static', filename='hand1/' ~ name) }}">
<img src="/hand2-{{ loop.index }}.jpg">
""",
    "shop.liquid": """{%- comment -%}<img src="unseen1.jpg">{%- endcomment -%}
<img src="{{ '/assets/fill1.jpg' | relative_url }}">
<img src="{{ site.baseurl }}/assets/fill2.jpg">
<img src="{{ hand1 | image_url: width: 300 }}" loading="lazy">
<img src="fine1.jpg" alt="{{ image.alt | escape }}">
<img src="hand2.jpg" srcset="{{ image | image_url }} 2x">
{% highlight html %}<img src="unseen2.jpg">{% endhighlight %}
""",
    "hugo.gohtml": """{{/* <img src="unseen1.jpg"> {{ .X }} */}}
{{ define "main" }}{{ range .Pages }}
<a href="{{ .Permalink }}"><img src="{{ .Params.hand1 }}">{{ .Title }}</a>{{ end }}
<img src="{{ "images/fill1.jpg" | relURL }}" width="{{ .Width }}">
<img src="fine1.jpg" {{- with .Get "alt" }} alt="{{ . }}"{{ end -}}>
{{ printf `<img src="unseen2.jpg">` | safeHTML }}{{ end }}
""",
    "theme.php": """<?php
/** <img src="unseen1.jpg"> é */
echo '<?xml version="1.0"?><img src="unseen2.jpg">';
get_header(); ?>
<?php if ($a->b > 1) : ?>
<img src="<?php echo esc_url( get_template_directory_uri() ); ?>/img/fill1.jpg">
<?php else : // otherwise ?><img src="<?= $hand1["url"] ?>"><?php endif; ?>
<img src="fine1.jpg" alt="<?php esc_attr_e( 'Cat', "theme" ); ?>">
<img src="fine2.jpg" <?php echo $attributes; ?>>
<img src="fine3.jpg" @if($a) alt="x" @endif>
<img src="fill2.jpg">
<?php echo "<img src='unseen3.jpg'>";
""",
    "guide.md": """---
title: "![](unseen1.jpg)"
---
# Title ![](fill1.jpg) {#top}

Use `![](unseen2.jpg)` or `<img src="unseen3.jpg">` or `{{`, when a <b and \\![](unseen4.jpg).

```html
<img src="unseen5.jpg">
```

    ![](unseen6.jpg)

<!--

![](unseen7.jpg)

-->
> 1. ![image](fill2.jpg "A title") and ![A *good*
>    text](fine1.jpg) }}

[![](fill3.jpg)](/home) [![](fine2.jpg) Home](/home) [<img src="fill4.jpg" alt="">](/a)
<a href="/b">![](fill5.jpg)</a>

| a | b |
|---|---|
| ![](<fill6 b.jpg>) | <img src="fill7.jpg" width=40> |

!!! note "Look"

    ![](fill8.jpg){ width="300" }

    ```
    ![](unseen8.jpg)
    ```

=== "Tab"
    ![][one] ![image] ![photo][]

![](fine3.jpg){ role="presentation" } ![{{ page.title }}](fine4.jpg)
![]({{ site.baseurl }}/fill12.jpg) ![]({{ page.hand1 }})

<p align="center">
  <img src="fill13.jpg">
</p>

{{< figure src="fill14.jpg" title="A title" >}}
{{< figure src="fine5.jpg" alt="A \\"good\\" text" >}} {{</* figure src="unseen9.jpg" */>}}

<img src={require('./fine6.jpg').default} alt="A cat" />

[one]: fill9.jpg
[image]: fill10.jpg
[photo]: fill11.jpg
""",
    "post.mdx": """import fill1 from './fill1.jpg';
import Image from 'next/image';

export const sample = '<img src="unseen1.jpg">';

{/* <img src="unseen2.jpg" /> it's } */}

<Tabs>
    <Tab title="One">

        ![](fill2.jpg)

        ```jsx
        <img src="unseen3.jpg" />
        ```
    </Tab>
</Tabs>

<Image src={fill1} style={{ width: 20, height: a > b ? 1 : 2 }} />
<img src={require('./fill3.jpg').default} /> <img src={props.hand1} />
<img src="fine1.jpg" {...props} /> <img src="fine2.jpg" alt={title} /> <Img src="unseen4.jpg" />
""",
    "index.rst": """Title
=====

.. image:: fill1.jpg

.. figure:: fill2.jpg
    :alt: image
    :width: 300px

    The caption.

.. image:: fine1.jpg
   :alt: A good text
      on two lines

.. |Build status| image:: fine2.jpg
   :target: /builds

Write this::

   .. image:: unseen1.jpg

.. code-block:: rst

   .. image:: unseen2.jpg

.. A comment
   .. image:: unseen3.jpg

.. .. image:: unseen4.jpg

.. note::

   .. image:: fill3.jpg
      :target: /home

.. list-table::

   * - .. image:: fill4.jpg
     - Text

+----------------------+
| .. image:: fine3.jpg |
|    :alt: Good        |
+----------------------+

.. image:: fill5.jpg""",
    "App.jsx": """import fill1 from './fill1.jpg';
import hand1 from './hand1.jpg';
// <img src="unseen1.jpg" /> 🐈
const sample = `<img src="unseen2.jpg">`;
export default function App({ items, ...props }) {
  return (
    <>
      {/* <img src="unseen3.jpg" /> */}
      <p>It's é <img src={fill1} className="a" /></p>
      {items.length > 0 && items.map((hand1) => <img key={hand1} src={hand1} />)}
      <img src="fine1.jpg" {...props} />
      <img src="fine2.jpg" alt={t('cat')} />
      <img src="fine3.jpg" aria-hidden /> <img src="fine4.jpg" style={{ display: 'none' }} />
      <img src='/fill2.jpg' alt={"image"}></img>
      <a href="/"><img src="fine5.jpg" alt="" /><Trans id="home" /></a>
      <Link to="/"><img src={process.env.PUBLIC_URL + '/fill3.jpg'} alt="" /></Link>
      <Card icon={<img src="fill4.jpg" />} /> <Image src="unseen4.jpg" />
      <img src={`/hand2-${n}.jpg`} />
    </>
  );
}
""",
    "page.tsx": """import Picture from "next/image";
const first = <T,>(list: Array<T>): T => list[0];
export default function Page({ user }: { user: User }): JSX.Element {
  return (
    <main>
      <Picture
        src="/fill1.jpg"
        width={400}
        priority
      />
      <img src={user.hand1 as string} alt="image" />
      <button onClick={() => go(a > b)}><img src="/fine1.jpg" alt="" />{user.name}</button>
    </main>
  );
}
""",
    "Card.vue": """<script setup lang="ts">
import fill1 from '@/assets/fill1.jpg'
const sample = '<img src="unseen1.jpg">'
</script>
<template>
  <!-- <img src="unseen2.jpg"> -->
  <img :src="fill1" v-if="a > b" @click="open()">
  <template v-for="item in items"><img :src="item.hand1" /></template>
  <img src="fine1.jpg" :alt="title"> <img src="fine2.jpg" v-bind="$attrs">
  <img src="fine3.jpg" v-bind:alt="title"> <Image src="unseen3.jpg" />
  <a href="/"><img src="fine4.jpg" alt=""><span v-text="label" /></a>
  <a href="/"><img src="fine5.jpg" alt=""><slot /></a>
  <RouterLink to="/"><img src="@/assets/fill2.jpg" alt=""></RouterLink> {{ a < b ? "<img>" : "" }}
</template>
""",
}
