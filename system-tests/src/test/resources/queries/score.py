"""Runs the judge on several query files of one map, and prints a JSON list with the totals of each.

    score.py JUDGE URL MAP QUERIES...

The map is exported once and each business's page is fetched once, however many files there are. The judge's line for
each query is dropped, so that a build log does not give away the held-out set.
"""

import contextlib
import functools
import importlib.util
import io
import json
import random
import sys
import urllib.request
import urllib.response
from pathlib import Path

TIMEOUT_S = 40


def load_judge(path):
    spec = importlib.util.spec_from_file_location("judge_queries", path)
    judge = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(judge)
    judge.named_elements = functools.cache(judge.named_elements)
    return judge


class PageCache(urllib.request.HTTPHandler):
    """Answers a repeated request for a business's page from memory. Searches always reach the fleet."""

    def __init__(self):
        super().__init__()
        self.pages = {}

    def http_open(self, request):
        # As in TestApiClient, each request comes from its own client address, so no rate limit is reached.
        request.add_unredirected_header("X-Forwarded-For", f"2001:db8:{random.randrange(2, 0xFFFF):x}::1")
        request.timeout = TIMEOUT_S
        if not request.selector.startswith("/v1/businesses/"):
            return super().http_open(request)
        if request.selector not in self.pages:
            response = super().http_open(request)
            if response.status != 200:
                return response
            with response:
                self.pages[request.selector] = response.read()
        page = urllib.response.addinfourl(io.BytesIO(self.pages[request.selector]), {}, request.full_url, 200)
        page.msg = "OK"
        return page


def main(judge_path, url, osm, *query_files):
    judge = load_judge(judge_path)
    urllib.request.install_opener(urllib.request.build_opener(urllib.request.ProxyHandler({}), PageCache()))
    with contextlib.redirect_stdout(io.StringIO()):
        scores = [judge.score(url, Path(osm), Path(file)) for file in query_files]
    print(json.dumps([dict(zip(("answered", "empty", "queries"), score)) for score in scores]))


if __name__ == "__main__":
    main(*sys.argv[1:])
