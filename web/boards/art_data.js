// The colours and signs of both games. Python draws from this too, so after `default` it is JSON.
// prettier-ignore
export default {
  "palette": {
    "background": "#14161d",
    "panel": "#20242f",
    "table": "#333a49",
    "black": "#050507",
    "ink": "#f4f5f8",
    "faint": "#a9b0c0",
    "gold": "#ffd75e",
    "starting": "#3a3f4d"
  },
  "seats": {
    "blue": {
      "colour": "#2fb4ff",
      "mark": "M0-1.1C.3-.6 .75-.2 .75 .25A.75 .75 0 0 1-.75 .25C-.75-.2-.3-.6 0-1.1Z"
    },
    "green": { "colour": "#4bdc5c", "mark": "M-.32-1H.32V-.32H1V.32H.32V1H-.32V.32H-1V-.32H-.32Z" },
    "orange": {
      "colour": "#ffa022",
      "mark": "M0-1.1 .3-.38 1.05-.32 .47 .18 .66 .93 0 .52-.66 .93-.47 .18-1.05-.32-.3-.38Z"
    },
    "pink": { "colour": "#ff7ac8", "mark": "M0 1C-1.7-.2-.7-1.4 0-.5C.7-1.4 1.7-.2 0 1Z" },
    "purple": { "colour": "#a377ff", "mark": "M.7-.72A1 1 0 1 0 .7 .72A.76 .76 0 1 1 .7-.72Z" },
    "red": { "colour": "#ff4545", "mark": "M.45-1.15-.8 .2H-.12L-.45 1.15 .8-.2H.12Z" }
  },
  "suits": {
    "circle": { "outline": "M0-10A10 10 0 0 0 0 10A10 10 0 0 0 0-10Z", "size": 13 },
    "square": { "outline": "M-8.4-8.4H8.4V8.4H-8.4Z", "size": 13 },
    "triangle": { "outline": "M0-13.8 11.8 6.8H-11.8Z", "size": 11 }
  },
  "sides": [
    {
      "colour": "#ffb52e",
      "mark": "M0-1.1 .27-.65 .78-.78 .65-.27 1.1 0 .65 .27 .78 .78 .27 .65 0 1.1-.27 .65-.78 .78-.65 .27-1.1 0-.65-.27-.78-.78-.27-.65Z"
    },
    { "colour": "#84c4ff", "mark": "M.7-.72A1 1 0 1 0 .7 .72A.76 .76 0 1 1 .7-.72Z" },
    {
      "colour": "#ff9fd6",
      "mark": "M0-1.1 .3-.38 1.05-.32 .47 .18 .66 .93 0 .52-.66 .93-.47 .18-1.05-.32-.3-.38Z"
    },
    {
      "colour": "#6fe68a",
      "mark": "M.45-1 .25-.5 1-1 .5-.25 1-.45 .05 .75A.56 .56 0 1 1-.75-.05Z"
    },
    { "colour": "#c3a0ff", "mark": "M.45-1.15-.8 .2H-.12L-.45 1.15 .8-.2H.12Z" },
    { "colour": "#ff7a66", "mark": "M-.85 .25A.85 .85 0 0 1 .85 .25ZM-1 .45H1V.75H-1Z" }
  ],
  "terrain": {
    "neutral": { "colour": "#435c3d", "mark": "" },
    "high": { "colour": "#8a8558", "mark": "M-7 1 0-6 7 1" },
    "low": { "colour": "#30555c", "mark": "M-7-6 0 1 7-6" }
  },
  "icons": {
    "foot": "M-3 3 8-8M8-8H4M8-8V-4M-7-1 1 7M-4 4-8 8",
    "crossbow": "M0-9V9M-9 0Q0-11 9 0L0 3ZM-2-7 0-10 2-7",
    "archer": "M-6-8Q11-11 8 6ZM-8 8 7-7M-8 4-4 4-4 8",
    "champion": "M0-9 8-6V0Q8 6 0 10Q-8 6-8 0V-6ZM0-4V5M-4-1H4",
    "crown": "M-8 7-10-5-4 0 0-8 4 0 10-5 8 7Z",
    "dragon": "M0 9Q-2 2-10 3Q-8-2-10-8Q-3-6 0-1Q3-6 10-8Q8-2 10 3Q2 2 0 9ZM0-1V-8",
    "horse": "M-4 9Q-4 3 0-1L-6 2-9-1-2-8-1-10Q9-6 7 9Z",
    "disengage": "M8 0H-8M-3-6-9 0-3 6M8-7V7",
    "press": "M-8-7-1 0-8 7M1-7 8 0 1 7",
    "saved": "M0-9 8-6V0Q8 6 0 10Q-8 6-8 0V-6ZM-4 0-1 3 4-3",
    "spy": "M-10 0Q0-11 10 0Q0 11-10 0ZM0-2A2 2 0 1 0 0 2A2 2 0 1 0 0-2",
    "rout": "M-6 10V-9M-6-8H8L4-3 8 2H-6"
  },
  "radius": 30,
  "badges": {
    "side": [-17, -14],
    "training": [0, -23],
    "offence": [-14, 15],
    "defence": [14, 15],
    "damage": [17, -14]
  },
  "signs": {
    "mark": [{ "tag": "path", "d": "$mark", "fill": "$colour" }],
    "suit": [
      {
        "tag": "path",
        "d": "$outline",
        "fill": "$black",
        "stroke": "$colour",
        "stroke-width": 1.5
      },
      {
        "tag": "text",
        "text": "$words",
        "fill": "$ink",
        "font-size": "$size",
        "font-weight": "bold",
        "text-anchor": "middle",
        "dy": ".36em"
      }
    ],
    "dot": [{ "tag": "circle", "r": 1, "fill": "$ink", "stroke": "$black", "stroke-width": 0.22 }],
    "exposed dot": [
      { "tag": "circle", "r": 1, "fill": "$black", "stroke": "$ink", "stroke-width": 0.4 }
    ],
    "hex": [
      { "tag": "path", "d": "M0-29.2 25.3-14.6V14.6L0 29.2-25.3 14.6V-14.6Z", "fill": "$colour" },
      {
        "tag": "path",
        "d": "$mark",
        "fill": "none",
        "stroke": "$ink",
        "stroke-width": 2,
        "opacity": 0.3
      },
      {
        "tag": "text",
        "text": "$words",
        "y": 21,
        "fill": "$ink",
        "font-size": 8.5,
        "text-anchor": "middle",
        "opacity": 0.55
      }
    ],
    "high landmark": [
      {
        "tag": "path",
        "d": "M-20 13-5-17 3-2 8-9 20 13Z",
        "fill": "#6f7280",
        "stroke": "$background",
        "stroke-width": 1.5
      },
      { "tag": "path", "d": "M-5-17-11-5-6-7-2-3 1-6Z", "fill": "$ink" }
    ],
    "low landmark": [
      {
        "tag": "path",
        "d": "M-19 1C-19-12-4-15 5-11S21-7 19 4 4 16-5 13-19 10-19 1Z",
        "fill": "#3f95d6",
        "stroke": "$background",
        "stroke-width": 1.5
      },
      {
        "tag": "path",
        "d": "M-11-2q4-4 8 0t8 0M-5 6q4-4 8 0t8 0",
        "fill": "none",
        "stroke": "#d5efff",
        "stroke-width": 1.5,
        "stroke-linecap": "round"
      }
    ],
    "landmark edge": [
      {
        "tag": "path",
        "d": "M0-27.5 23.8-13.7V13.7L0 27.5-23.8 13.7V-13.7Z",
        "fill": "none",
        "stroke": "$faint",
        "stroke-width": 1.5
      }
    ],
    "wall": [
      {
        "tag": "path",
        "d": "M0-28 24.2-14V14L0 28-24.2 14V-14Z",
        "fill": "$colour",
        "opacity": 0.28
      },
      {
        "tag": "path",
        "d": "M-18 13V-15H-11V-9H-4V-15H4V-9H11V-15H18V13Z",
        "fill": "$colour",
        "stroke": "$background",
        "stroke-width": 1.5
      },
      {
        "tag": "path",
        "d": "$mark",
        "transform": "translate(0 2) scale(6.5)",
        "fill": "$background"
      }
    ],
    "spire": [
      {
        "tag": "path",
        "d": "M-12 13-7-7 0-24 7-7 12 13Z",
        "fill": "$colour",
        "stroke": "$background",
        "stroke-width": 1.5
      },
      {
        "tag": "path",
        "d": "$mark",
        "transform": "translate(0 1) scale(5)",
        "fill": "$background"
      },
      {
        "tag": "rect",
        "x": -14,
        "y": 10,
        "width": 28,
        "height": 14,
        "rx": 5,
        "fill": "$background"
      },
      {
        "tag": "text",
        "text": "$words",
        "fill": "$ink",
        "font-size": 11,
        "font-weight": "bold",
        "text-anchor": "middle",
        "dy": ".36em",
        "y": 17
      }
    ],
    "unit": [
      { "tag": "circle", "r": 20, "fill": "$colour", "stroke": "$background", "stroke-width": 2 }
    ],
    "spent": [{ "tag": "circle", "r": 19, "fill": "$background", "opacity": 0.4 }],
    "effects": [
      {
        "tag": "circle",
        "r": 20,
        "fill": "none",
        "stroke": "$ink",
        "stroke-width": 3,
        "stroke-dasharray": "5 2"
      }
    ],
    "icon": [
      {
        "tag": "path",
        "d": "$outline",
        "fill": "none",
        "stroke": "$colour",
        "stroke-width": 2,
        "stroke-linecap": "round"
      }
    ],
    "initials": [
      {
        "tag": "text",
        "text": "$words",
        "fill": "$colour",
        "font-size": 14,
        "font-weight": "bold",
        "text-anchor": "middle",
        "dy": ".36em"
      }
    ],
    "side": [
      { "tag": "circle", "r": 7, "fill": "$background" },
      { "tag": "path", "d": "$mark", "transform": "translate(0 0) scale(4.8)", "fill": "$colour" }
    ],
    "training": [
      {
        "tag": "path",
        "d": "M0-5 1.4-1.7 4.8-1.5 2.1 .8 3 4.2 0 2.4-3 4.2-2.1 .8-4.8-1.5-1.4-1.7Z",
        "fill": "$ink",
        "stroke": "$background",
        "stroke-width": 2.5,
        "stroke-linejoin": "round",
        "paint-order": "stroke"
      }
    ],
    "offence": [
      { "tag": "circle", "r": 8, "fill": "#a52a22", "stroke": "$background", "stroke-width": 1.2 },
      {
        "tag": "text",
        "text": "$words",
        "fill": "$ink",
        "font-size": 11.5,
        "font-weight": "bold",
        "text-anchor": "middle",
        "dy": ".36em"
      }
    ],
    "defence": [
      { "tag": "circle", "r": 8, "fill": "#24509e", "stroke": "$background", "stroke-width": 1.2 },
      {
        "tag": "text",
        "text": "$words",
        "fill": "$ink",
        "font-size": 11.5,
        "font-weight": "bold",
        "text-anchor": "middle",
        "dy": ".36em"
      }
    ],
    "damage": [
      { "tag": "circle", "r": 9, "fill": "$ink", "stroke": "#d21f14", "stroke-width": 1.2 },
      {
        "tag": "text",
        "text": "$words",
        "fill": "#d21f14",
        "font-size": 10.5,
        "font-weight": "bold",
        "text-anchor": "middle",
        "dy": ".36em"
      }
    ]
  }
};
