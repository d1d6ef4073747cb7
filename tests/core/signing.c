/* Hashes and signatures, against published vectors. */
#include <herald/log.h>

#include <criterion/criterion.h>
#include <sodium.h>
#include <string.h>

/* RFC 8032, section 7.1, test 2. The message is the one byte 0x72. */
static const char SECRET[] = "4ccd089b28ff96da9db6c346ec114e0f5b8a319f35aba624da8cf6ed4fb8a6fb";
static const char KEY[] = "3d4017c3e843895a92b70aa74d1b7ebc9c982ccf2ec4968cc0cd55f12af4660c";
static const char SIGNATURE[] = "92a009a9f0d4cab8720e820b5f642540a2b27b5416503f8fb3762223ebdb69da"
                                "085ac1e43e15996e458f3613d0f11d8c387b2eaeb4302aeeb00d291612bb0c00";

/* FIPS 180-2, appendix B.1. */
static const char HASH_OF_ABC[] =
    "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

static void start_sodium(void)
{
    cr_assert_geq(sodium_init(), 0);
}

TestSuite(signing, .init = start_sodium);

Test(signing, matches_rfc_8032)
{
    unsigned char secret[32];
    sodium_hex2bin(secret, sizeof secret, SECRET, strlen(SECRET), NULL, NULL, NULL);
    struct herald_signer signer;
    herald_signer_init(&signer, secret);
    char signature[HERALD_SIGNATURE_SIZE];
    herald_sign(&signer, "\x72", 1, signature);

    cr_assert_str_eq(signer.public_key, KEY);
    cr_assert_str_eq(signature, SIGNATURE);
    cr_assert(herald_signature_holds(KEY, "\x72", 1, SIGNATURE));
}

Test(signing, any_changed_digit_or_byte_breaks_a_signature)
{
    cr_assert_not(herald_signature_holds(KEY, "\x73", 1, SIGNATURE));
    for (size_t i = 0; i < strlen(SIGNATURE); i++) {
        char changed[sizeof SIGNATURE];
        memcpy(changed, SIGNATURE, sizeof changed);
        changed[i] = changed[i] == '0' ? '1' : '0';
        cr_assert_not(herald_signature_holds(KEY, "\x72", 1, changed), "digit %zu", i);
    }
}

Test(signing, a_key_or_signature_has_one_spelling)
{
    char respelt[sizeof SIGNATURE + 1] = "";
    memcpy(respelt, SIGNATURE, sizeof SIGNATURE);
    respelt[2] = 'A';
    cr_assert_not(herald_signature_holds(KEY, "\x72", 1, respelt));
    respelt[2] = 'a';
    respelt[strlen(SIGNATURE)] = ' ';
    cr_assert_not(herald_signature_holds(KEY, "\x72", 1, respelt));
    cr_assert_not(herald_signature_holds(KEY, "\x72", 1, ""));
    cr_assert_not(herald_signature_holds(KEY + 2, "\x72", 1, SIGNATURE));
}

Test(signing, a_hash_is_sha_256)
{
    char hash[HERALD_HEX_SIZE];
    herald_hash("abc", 3, hash);
    cr_assert_str_eq(hash, HASH_OF_ABC);
}

Test(signing, free_text_is_hashed_after_the_characters_of_its_salt)
{
    char hash[HERALD_HEX_SIZE];
    herald_hash_text("ab", "c", hash);
    cr_assert_str_eq(hash, HASH_OF_ABC);
}

Test(signing, a_commitment_hashes_the_bytes_of_a_seed)
{
    char seed[HERALD_HEX_SIZE] = "";
    memset(seed, '0', 64);
    char commitment[HERALD_HEX_SIZE];
    cr_assert(herald_commitment(seed, commitment));
    /* head -c 32 /dev/zero | sha256sum */
    cr_assert_str_eq(commitment,
                     "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925");
    cr_assert_not(herald_commitment(seed + 1, commitment));
    seed[0] = 'A';
    cr_assert_not(herald_commitment(seed, commitment));
}
