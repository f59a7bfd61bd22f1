module.exports = [
  require("@eslint/js").configs.recommended,
  {
    languageOptions: { globals: require("globals").browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      // A designer's or a player's text must never become markup.
      "no-restricted-syntax": [
        "error",
        { selector: "Identifier[name=/^(innerHTML|outerHTML|insertAdjacentHTML|srcdoc)$/]", message: "Use make()." },
      ],
    },
  },
];
