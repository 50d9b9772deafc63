import pytest

from haywright.stages.crawl.licenses import license_family, license_url


@pytest.mark.parametrize(
    ("text", "family"),
    [
        ("CC BY-SA 4.0", "cc-by-sa"),
        ("cc-by-3.0-de", "cc-by"),
        ("CC BY-NC4.0", "cc-by-nc"),
        ("CC BY-NCND", "cc-by-nc-nd"),
        ("Attribution", "cc-by"),
        ("Attribution-ShareAlike 4.0 International", "cc-by-sa"),
        ("Attribution-NonCommercial-NoDerivs License", "cc-by-nc-nd"),
        ("Attribution required, editorial use only", "attribution-required-editorial-use-only"),
        ("by-nc-nd", "cc-by-nc-nd"),
        ("Creative Commons Attribution-NonCommercial-ShareAlike 4.0", "cc-by-nc-sa"),
        ("https://creativecommons.org/licenses/by-nd/2.0/", "cc-by-nd"),
        ("https://creativecommons.org/publicdomain/zero/1.0/", "cc0"),
        ("CC0-1.0", "cc0"),
        ("Public Domain", "public-domain"),
        ("PD-old-100", "public-domain"),
        ("not public domain", "not-public-domain"),
        ("by permission", "by-permission"),
        ("All rights reserved", "all-rights-reserved"),
        (" ", "unknown"),
        (None, "unknown"),
    ],
)
def test_spellings_of_a_licence(text, family):
    assert license_family(text) == family


def test_a_licence_without_a_version_gets_no_address():
    assert license_url("CC BY-SA 3.0") == "https://creativecommons.org/licenses/by-sa/3.0/"
    assert license_url("CC BY-SA") is None
