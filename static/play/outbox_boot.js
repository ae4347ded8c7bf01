// Sends any finish that an earlier page could not.
