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

PAGES |= {
    "Hero.astro": """---
import { Image as Pic } from 'astro:assets';
import fill1 from './fill1.jpg';
const sample = '<img src="unseen1.jpg">';
---
<Pic src={fill1} width={300} />
<img src="/fill2.jpg" class:list={[a > b, { c: "}" }]}>
{posts.map((post) => (<li><img src={post.hand1} /><img src="/fill3.jpg" alt="image" /></li>))}
{/* <img src="unseen2.jpg"> */}
<img src="/fine1.jpg" alt={title}> <img src="/fine2.jpg" {...rest}>
<style>a { background: url(unseen3.jpg) }</style>
""",
    "Card.svelte": """<script>let a = '<img src="unseen1.jpg">', alt;</script>
{#if a > b}<img src="/fill1.jpg" on:load={() => a > b}>{:else}<img src={hand1}>{/if}
{#each items as item}<img src="/fine1.jpg" {alt}><img src="/fine2.jpg" alt="A {item}">{/each}
<!-- <img src="unseen2.jpg"> --><enhanced:img src="./fill2.jpg" />
{@html '<img src="unseen3.jpg">'}
""",
    "show.erb": """<%# <img src="unseen1.jpg"> %>
<% if a > b %><img src="<%= asset_path 'fill1.jpg' %>"><% end %>
<%= image_tag "fill2.jpg", class: "wide" %> <%= image_tag("fine1.jpg", alt: t(".cat")) %>
<%= image_tag @user.hand1 %> <%= image_tag "fill3.jpg", alt: "image" %>
<img src="fine2.jpg" alt="<%= @title %>">
""",
    "post.ejs": """<%# <img src="unseen1.jpg"> %>
<% posts.forEach(post => { %><img src="<%- post.hand1 %>"><% }) %>
<img src="<%- url_for('fill1.jpg') %>"> <img src="fine1.jpg" alt="<%= post.title %>">
""",
    "post.hbs": """{{!-- <img src="unseen1.jpg"> --}}{{! <img src="unseen2.jpg"> }}
{{#if image}}<img src="{{img_url hand1 size="s"}}">{{/if}} <img src="{{asset "fill1.jpg"}}">
<img src="fine1.jpg" alt="{{#if alt}}{{alt}}{{else}}{{title}}{{/if}}"> {{> "card"}}
""",
    "list.tmpl": """<img src="${post.hand1}"> <img src="fine1.jpg" alt="${title|h}">
<img src="fill1.jpg"> costs $5
""",
    "Index.cshtml": """@model Shop
@* <img src="unseen1.jpg"> *@
@foreach (var item in Model.Items.Where(x => x.Price > 3)) { <img src="@item.hand1"> }
<img src="~/fill1.jpg"> <img src="@Url.Content("~/fill2.jpg")"> mail@shop.example
<img src="fine1.jpg" alt="@Model.Name("a")">
""",
    "Default.aspx": """<%@ Page Language="C#" %><%-- <img src="unseen1.jpg"> --%>
<asp:Image runat="server" ImageUrl="~/fill1.jpg" /> <img src="<%# Eval("hand1") %>">
<asp:Image runat="server" ImageUrl="~/fine1.jpg" AlternateText="A quay" />
<img src="fill2.jpg" runat="server">
""",
    "report.qmd": """---
title: Tides
---
![](fill1.jpg) ![](fill2.jpg){width=50%} ![](fine1.jpg){fig-alt="A quay"}

```{r}
#| echo: false
knitr::include_graphics("fill3.jpg")
```

```r
# ![](unseen1.jpg)
```
""",
    "report.rmd": """![](fill1.jpg)

```{r, fig.alt="A quay"}
knitr::include_graphics("fine1.jpg")
```

```{r eval=FALSE}
knitr::include_graphics("unseen1.jpg")
```
""",
    "guide.adoc": """= Guide
:imagesdir: img

image::fill1.jpg[]
Press image:fill2.jpg[width=20] or image:fill3.jpg[image,20,20].

.The harbour
image::fine1.jpg["A quay, at dusk",300]
// image::unseen1.jpg[]
----
image::unseen2.jpg[]
----
image::{unknown}/hand1.jpg[]
""",
    "myst.md": """```{image} fill1.jpg
:width: 200px
```

::::{note}
:::{figure} fill2.jpg
:alt: image

The harbour
:::
::::

```{figure} fine1.jpg
:alt: A quay
```

````md
```{image} unseen1.jpg
```
````
""",
    "vault.md": """![[fill1.jpg]] ![[fill2.jpg|300]] ![[fine1.jpg|A quay|300]] ![[unseen1]]

`![[unseen2.jpg]]` ![](fill3.webp "The harbour")
""",
    "wagtail.html": """{% load wagtailimages_tags %}
{% image page.fine1 fill-80x80 %} {% image page.hand1 width-400 alt="image" %}
{% image page.unseen1 width-400 as photo %}
<img src="{% static 'fill1.jpg' %}">
""",
    "astro.mdx": """import { Image } from 'astro:assets';
import fill1 from './fill1.jpg';

<Image src={fill1} /> <Image src="/fine1.jpg" alt="A quay" />
""",
}
