'use strict';

// Fetches the corpus before the workers start, so that they do not race for it.
module.exports = async () => void require('./corpus').components();
