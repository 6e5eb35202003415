// Express 4 serves routes, JSON and form bodies, static files and compressed answers.
require('./fixtures/express_app.js')(require('express'));
