from django.test import Client

from tournaments.queries.standings import standings_of
from tournaments.results_file import read_results
from tournaments.scoring.standings import standings
from tournaments.services.results import set_double_loss


def test_exported_results_give_the_same_standings_and_no_formula(shop):
    evening = shop.evening(players=3, name='Friday "draft"\r\n')
    evening.join("=1+1")
    evening.join("Två, Jr.")
    evening.paired().all_results_in().paired().all_results_in()
    download = Client().get(f"/e/{evening.code}/results.csv")
    assert download["Content-Disposition"] == 'attachment; filename="friday-draft-results.csv"'
    assert ",=" not in download.text
    expected = [row.by_name() for row in standings_of(evening.event)]
    results = read_results(download.content, "results.csv")
    assert standings([row.player for row in expected], results, evening.event.stage.scoring) == expected


def test_a_double_loss_reads_back_as_one(shop):
    evening = shop.evening().constructed()
    set_double_loss(evening.staff, evening.code, evening.matches()[0].pk)
    expected = [row.by_name() for row in standings_of(evening.all_results_in().event)]
    results = read_results(Client().get(f"/e/{evening.code}/results.csv").content, "results.csv")
    assert standings([row.player for row in expected], results, evening.event.stage.scoring) == expected
