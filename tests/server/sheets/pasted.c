/* Sheets as people really keep them, and as they paste them from a forum. */
#include "upload.h"

TestSuite(sheets_pasted, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

#define HEADER "Name,Nation,Class,Ready\n"

static const struct response *preview(const char *query, const char *sheet)
{
    return upload("olga", text_of("?dry_run=true%s", query), sheet);
}

Test(sheets_pasted, names_that_look_alike_are_one_name)
{
    upload("olga", "",
           HEADER "Queen's Lancers,North,Light tank,40\nRhône Wing,North,Fighter,12\n"
                  "K-9 Battery,North,Artillery,8\nDock Guard,North,Infantry,300\n");
    assert_like(upload("olga", "",
                       HEADER
                       "Queen’s Lancers,North,Light tank,30\nRho\u0302ne Wing,North,Fighter,10\n"
                       "K–9 Battery,North,Artillery,6\nDock Guard\u200b,North,Infantry,250\n"),
                "", "{'created':0,'updated':4}");

    POST("olga", WAR "/nations", "{'name':'King\\u0027s Reach'}");
    assert_like(preview("", HEADER "Dock Guard,King’s Reach,Infantry,300"), "/rows",
                "[{'nation':'kings-reach','change':'created'}]");
}

Test(sheets_pasted, twins_that_exist_are_still_told_apart)
{
    upload("olga", "", "id," HEADER "a,K-9,North,Artillery,1\nb,K–9,North,Artillery,1\n");
    assert_like(preview("", HEADER "k–9,North,,2\nk-9,North,,2"), "/rows",
                "[{'id':'b'},{'id':'a'}]");
}

Test(sheets_pasted, a_sign_changes_the_count_of_a_unit_that_exists)
{
    assert_like(preview("", "id,ready\nnorth-tanks,+10\nnorth-infantry,-10"), "/rows",
                "[{'changes':[{'from':12,'to':22}]},{'changes':[{'from':10,'to':0}]}]");
    assert_invalid(preview("", "id,ready\nnorth-tanks,-13"), "/2/ready");
    assert_at(preview("", HEADER "New,North,Frigate,+10"), "/rows/0/changes/1/to", "10");
    assert_invalid(preview("", HEADER "New,North,Frigate,-10"), "/2/ready");
}

Test(sheets_pasted, a_retry_is_answered_as_before_though_it_could_not_be_done_again)
{
    for (int attempt = 0; attempt < 2; attempt++)
        assert_at(CALL("POST", "olga", WAR "/units", .body = "id,ready\nnorth-tanks,-10",
                       .headers = {"Content-Type: text/csv", "Idempotency-Key: k"}),
                  "/rows/0/changes/0/to", "2");
}

Test(sheets_pasted, other_headings_are_refused_until_they_are_explained)
{
    const char *sheet = "Name,Nation,Type,Quantity,Notes\nDock Guard,North,Infantry,300,on leave\n";
    const struct response *refused = preview("", sheet);
    assert_like(refused, "/errors",
                "[{'kind':'unknown-column','text':'Type','near':[]},{'near':[]},{'near':[]}]");
    assert_contains(string_at(refused, "/detail"), "class, ready, damaged");
    assert_like(preview("&columns=Type:class,Quantity:ready,Notes:", sheet), "/rows/0/changes",
                "[{'to':'infantry'},{'to':300}]");
    assert_invalid(preview("&columns=Type", sheet), "/columns");

    const char *foreign = "Einheit;Art, genau\nWache;Infantry";
    assert_like(preview("", "Einheit;Art\nWache;Infantry"), "/errors",
                "[{'text':'Einheit'},{'text':'Art'}]");
    assert_at(preview("&nation=north&columns=Einheit:name,Art%5C,%20genau:class", foreign),
              "/created", "1");
}

Test(sheets_pasted, other_words_are_offered_only_what_is_near)
{
    const char *sheet = HEADER "First Horse,North,MBT,30\nSecond Horse,North,Tanks,30\n"
                               "Grey Squadron,North,Cruiser,2\nBlue Squadron,North,Destroyers,4\n";
    const struct response *refused = preview("", sheet);
    assert_like(
        refused, "/errors",
        "[{'near':['main-battle-tank']},{'near':['light-tank','main-battle-tank']},{'near':[]}]");
    assert_contains(string_at(refused, "/errors/2/detail"), "frigate, corvette");
    assert_like(
        preview("&words=mbt:main-battle-tank,Tanks:light-tank,class%3DCruiser:Frigate", sheet),
        "/rows",
        "[{'changes':[{'to':'main-battle-tank'},{}]},{'changes':[{'to':'light-tank'},{}]},"
        "{'changes':[{'to':'frigate'},{}]},{'changes':[{'to':'destroyer'},{}]}]");
}

Test(sheets_pasted, headings_and_totals_are_listed_as_skipped)
{
    const struct response *read = preview("", HEADER "FLEET,,,\nBlue Squadron,North,Destroyer,4\n"
                                                     "Red Squadron,North,Frigate,-\nTotal,,,4\n");
    assert_like(read, "",
                "{'created':2,'skipped':[{'row':2,'text':'FLEET'},{'row':5,'reason':'total'}]}");
    assert_like(preview("", HEADER "Total,North,Frigate,1\n" HEADER "Fleet total,,,=SUM(D2)\n,,,9\n"
                                   "Subtotal,North,,3"),
                "", "{'created':1,'skipped':[{'row':3},{'row':4},{'row':5},{'row':6}]}");
    assert_status(preview("&nation=north", HEADER "Blue;North;Frigate;4"), 422);
}

Test(sheets_pasted, quotes_within_a_name_stay)
{
    assert_like(
        preview("", "Name\tNation\tClass\tReady\n\"Iron\" Brigade\tNorth\tInfantry\t900\n"
                    "The \"Old Guard\"\tNorth\tInfantry\t400\n"
                    "\"The \"\"New\"\"\"\tNorth\tInfantry\t1\n"),
        "/rows",
        "[{'name':'\\'Iron\\' Brigade'},{'name':'The \\'Old Guard\\''},{'name':'The \\'New\\''}]");
}

Test(sheets_pasted, a_table_is_read_out_of_any_markup)
{
    static const char *const PASTED[] = {
        "| Name | Nation | Class | Ready |\n|---|---|---|---|\n| Dock Guard | North | Infantry | "
        "300 |\n",
        "Ours:\n\n**Name** | Nation | Class | Ready\n:--|--|--|--:\n**Dock Guard** | North | "
        "Infantry | 300",
        "[table]\n[tr][td]Name[/td][td]Nation[/td][td]Class[/td][td]Ready[/td][/tr]\n"
        "[tr][td]Dock Guard[/td][td]North[/td][td]Infantry[/td][td]300[/td][/tr]\n[/table]\n",
        "Ours: [TABLE width=9][TR]\n[TH][B]Name[/B][/TH]\n[TH]Nation[TH]Class[TH]Ready[/TR][TR][TD]"
        "[color=red]Dock Guard[/color][TD]North[TD]Infantry[TD]300[/TABLE] Bye",
        "```csv\n" HEADER "Dock Guard,North,Infantry,300\n```\n",
        "Ours:\n[code]" HEADER "Dock Guard,North,Infantry,300[/code]\nThanks, all.",
    };
    for (size_t index = 0; index < sizeof PASTED / sizeof *PASTED; index++)
        assert_like(preview("", PASTED[index]), "/rows",
                    "[{'name':'Dock Guard','changes':[{'to':'infantry'},{'to':300}]}]");
}

Test(sheets_pasted, a_list_is_refused_with_a_table_that_would_do)
{
    const char *detail = string_at(
        preview("", "[list]\n[*]40x Light tank (Queen's Lancers)\n[*]Dock Guard - 300\n[/list]\n"),
        "/detail");
    assert_contains(detail, "is a list");
    assert_at(preview("", strchr(detail, '\n')), "/created", "1");
}

Test(sheets_pasted, a_preview_shows_defaults)
{
    assert_like(preview("", HEADER "Planned Wing,North,Fighter,\n"), "/rows/0",
                "{'changes':[{},{'field':'ready','to':1,'default':true}],'defaults':{'ready':1}}");
}

Test(sheets_pasted, a_row_under_another_nation_gets_a_warning)
{
    const struct response *read = preview(
        "&nation=north",
        "Nation,Name,Class,Ready\nNorth,Blue Squadron,Destroyer,4\n,Red Squadron,Frigate,2\n"
        "South,Gold Squadron,Destroyer,4\n,Green Squadron,Frigate,2\n");
    assert_like(read, "/warnings", "[{'row':5,'column':'nation'}]");
    assert_contains(string_at(read, "/warnings/0/detail"), "Green Squadron stands under South");
}

Test(sheets_pasted, a_bad_cell_and_a_missing_stat_are_named_together)
{
    assert_like(preview("", HEADER "Wing,North,,many"), "/errors",
                "[{'column':'ready'},{'column':'class'}]");
}

Test(sheets_pasted, a_row_named_like_a_retired_unit_raises_a_new_one)
{
    upload("olga", "", HEADER "Guard,North,Infantry,5");
    for (int generation = 0; generation < 3; generation++) {
        assert_at(upload("olga", "",
                         text_of("id,retired\n%s,yes",
                                 string_at(preview("", HEADER "Guard,North,,"), "/rows/0/id"))),
                  "/updated", "1");
        assert_like(upload("olga", "", HEADER "Guard,North,Frigate,2"), "",
                    "{'created':1,'warnings':[{'row':2}]}");
    }
    assert_like(GET(NULL, WAR "/units/north-guard"), "", "{'retired':true,'stats':{'ready':5}}");
    assert_lacks(GET(NULL, WAR "/units.csv?status=retired")->text, "north-tanks");
    assert_lacks(GET(NULL, WAR "/units.csv?status=active")->text, "true");
}
