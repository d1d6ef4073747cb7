/* The routes that serve the web console and the manual from files embedded in the program. */
#include "api/route.h"

#include <herald/buffer.h>
#include <herald/file.h>
#include <herald/memory.h>
#include <stdio.h>
#include <string.h>

extern const struct herald_file console_files[];
extern const struct herald_file console_files_gzipped[];
extern const struct herald_file manual_pages[];
extern const struct herald_file manual_attachments[];

static const struct {
    const char *extension;
    const char *type;
} TYPES[] = {
    {".html", "text/html; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".svg", "image/svg+xml"},
    {".png", "image/png"},
    {".csv", "text/csv; charset=utf-8"},
};

/* Trusted types with no policy make the browser itself refuse to read any text as markup. */
static const struct {
    const char *name;
    const char *value;
} HARDENING[] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
     " base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
     " require-trusted-types-for 'script'; trusted-types 'none'"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Permissions-Policy", "camera=(), geolocation=(), microphone=()"},
    {"Referrer-Policy", "no-referrer"},
    {"X-Frame-Options", "DENY"},
};

static const char *type_of(const struct herald_file *file)
{
    for (size_t index = 0; index < sizeof TYPES / sizeof *TYPES; index++)
        if (strcmp(strrchr(file->name, '.'), TYPES[index].extension) == 0)
            return TYPES[index].type;
    return "application/octet-stream";
}

/* A client that weighs its codings may be refusing gzip, and can always read a plain file. */
static bool takes_gzip(const struct call *call)
{
    const char *codings = http_header(call->exchange, "Accept-Encoding");
    return codings && strstr(codings, "gzip") && !strchr(codings, ';');
}

static bool reply_file(struct call *call, const struct herald_file *file)
{
    for (size_t index = 0; index < sizeof HARDENING / sizeof *HARDENING; index++)
        http_add_header(call->exchange, HARDENING[index].name, HARDENING[index].value);
    call->reply.type = type_of(file);
    call->reply.text = memcpy(herald_allocate(file->size), file->bytes, file->size);
    call->reply.size = file->size;
    return true;
}

static bool serve(struct call *call, const char *name)
{
    bool gzipped = takes_gzip(call);
    const struct herald_file *file =
        herald_file_find(gzipped ? console_files_gzipped : console_files, name);
    if (!file)
        return herald_fail(&call->error, HERALD_NOT_FOUND, "",
                           "The console has no such file. Load its page again.");
    http_add_header(call->exchange, "Vary", "Accept-Encoding");
    if (gzipped)
        http_add_header(call->exchange, "Content-Encoding", "gzip");
    return reply_file(call, file);
}

static bool show_page(struct call *call)
{
    return serve(call, "index.html");
}

static bool show_file(struct call *call)
{
    char name[2 * PATH_SEGMENT_SIZE];
    snprintf(name, sizeof name, "%s/%s", segment(call, "folder"), segment(call, "file"));
    return serve(call, name);
}

/* The links of the contents are relative, so they hold only under an address that ends in "/". */
static bool show_contents(struct call *call)
{
    if (strrchr(http_path(call->exchange), '/')[1] == '\0')
        return reply_file(call, herald_file_find(manual_pages, "README.html"));
    call->reply.status = 308;
    snprintf(call->reply.location, sizeof call->reply.location, "manual/");
    return true;
}

static bool show_manual_file(struct call *call)
{
    herald_buffer_auto name = {0};
    for (size_t index = 1; index < call->path.count; index++)
        herald_buffer_print(&name, "%s%s", index > 1 ? "/" : "", call->path.segments[index]);
    const struct herald_file *file = herald_file_find(manual_pages, herald_buffer_text(&name));
    if (!file)
        file = herald_file_find(manual_attachments, herald_buffer_text(&name));
    if (!file)
        return herald_fail(&call->error, HERALD_NOT_FOUND, "",
                           "The manual has no such page. Its contents are at /manual/.");
    return reply_file(call, file);
}

const struct route CONSOLE_ROUTES[] = {
    {"GET", "/", show_page, "Open the web console", .access = ANYONE, .unmetered = true,
     .reply_type = "text/html"},
    {"GET", "/console/{folder}/{file}", show_file, "Get a script, style or image of the console",
     .access = ANYONE, .unmetered = true, .reply_type = "*/*"},
    {"GET", "/manual", show_contents, "Open the manual", .access = ANYONE, .unmetered = true},
    {"GET", "/manual/{file}", show_manual_file, "Get a file of the manual", .access = ANYONE,
     .unmetered = true, .reply_type = "*/*"},
    {"GET", "/manual/{folder}/{file}", show_manual_file, "Get a file of the manual",
     .access = ANYONE, .unmetered = true, .reply_type = "*/*"},
    {"GET", "/manual/{folder}/{subfolder}/{file}", show_manual_file, "Get a file of the manual",
     .access = ANYONE, .unmetered = true, .reply_type = "*/*"},
    {0},
};
