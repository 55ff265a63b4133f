// Maps each page to its session, so that an action needs only a page or a locator.

const sessionsByPage = new WeakMap();

export const registerPage = (page, session) => sessionsByPage.set(page, session);

export const getSession = (page) => sessionsByPage.get(page);
