"""Driving a page through Selenium, which waits for nothing by itself."""

from selenium.common import ElementNotInteractableException, StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.conftest import PASSWORD

PATIENCE_SECONDS = 60
#: Slower than the least time that the server allows for an input.
HUMAN_PACE_SECONDS = 0.06


class Tab:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def open(self, path):
        self.driver.get(self.url + path)

    def wait_for(self, condition, what):
        passing = [StaleElementReferenceException, ElementNotInteractableException]
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.1, passing)
        return wait.until(lambda _: condition(), f"waited for {what}")

    def all(self, selector):
        """What matches, once one of them is on show."""

        def found():
            elements = self.driver.find_elements(By.CSS_SELECTOR, selector)
            return any(element.is_displayed() for element in elements) and elements

        return self.wait_for(found, selector)

    def find(self, selector):
        return self.all(selector)[0]

    def click(self, selector):
        self.find(f"{selector}:enabled").click()

    def press(self, keys):
        actions = ActionChains(self.driver)
        for key in keys:
            actions.send_keys(key).pause(HUMAN_PACE_SECONDS)
        actions.perform()

    def double_click(self, selector):
        button = self.find(selector)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", button)
        ActionChains(self.driver).double_click(button).perform()

    def sign_in(self, player):
        self.open("/accounts/login/?next=/fair-play/")
        self.find("[name=login]").send_keys(player.username)
        self.find("[name=password]").send_keys(PASSWORD)
        self.click("main button.primary")
        self.find("#account-menu")

    def forget_everything(self):
        self.open("/healthz")
        self.driver.delete_all_cookies()
        self.open("/fair-play/")
        self.driver.execute_script("localStorage.clear(); sessionStorage.clear()")
