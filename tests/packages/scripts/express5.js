// Express 5 serves routes, JSON and form bodies, static files and compressed answers.
require('./fixtures/express_app.js')(require('express5'));
